/* Where a technique can take its user. In general that is found by rehearsing every order that the technique accepts.
   For a plain move toward any square, it is just where the unit can walk or teleport, which costs far less. */
#include "world/change.h"
#include "world/rehearsal.h"
#include "world/stage.h"
#include "world/technique.h"
#include "world/trigger.h"

/* On a larger map, aims that are far beyond the move's length are left out: they lead where nearer ones do. */
#define MOST_SQUARES_TO_TRY 4096U

#define MOST_RUNS 256U

typedef struct square_list {
    ric_square *squares;
    uint32_t capacity;
    uint32_t count;
} square_list;

static void list_square(square_list *list, ric_square square)
{
    if (list->count++ < list->capacity) {
        list->squares[list->count - 1] = square;
    }
}

static uint32_t count_travels(const ric_world *world, ric_span effects)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < effects.count; i++) {
        count += ric_may_travel(&RIC_ROWS(world->pack, effects)[effects.first + i]);
    }

    return count;
}

static bool is_plain_move(const ric_world *world, const ric_use_row *use, const ric_effect_row *move)
{
    uint32_t halting_cues = 1U << RIC_CUE_ENTER | 1U << RIC_CUE_EXIT | RIC_CUES_BEFORE_STEP | RIC_CUES_AFTER_STEP;
    bool takes_any_square =
        !ric_picks_target(use) && use->range == RIC_ANY_RANGE && !(use->flags & (RIC_USE_SIGHT | RIC_USE_ASKS_TARGET));

    return takes_any_square && use->move == 0 && move->op != RIC_EFFECT_SWAP && move->id == RIC_WAY_TOWARD &&
           !ric_is_aimed(move) && move->distance == 0 && move->condition == RIC_HOLDS &&
           count_travels(world, use->effects) == 1 &&
           (move->op == RIC_EFFECT_TELEPORT || !(ric_is_heard(world, halting_cues) || world->avoided_squares > 0));
}

static uint32_t list_plain_destinations(ric_world *world, const ric_deed *deed, square_list *list)
{
    ric_grid grid = ric_grid_for(world, deed->unit);
    ric_square from = world->units[deed->unit].at;
    uint32_t allowed = ric_squares_allowed(deed);
    ric_sweep sweep;

    if (deed->effect->op == RIC_EFFECT_MOVE) {
        return ric_grid_reachable(&grid, ric_region_of(world, RIC_REGION_SCRATCH), from, allowed, list->squares,
                                  list->capacity);
    }

    for (ric_start_sweep(&sweep, &grid, from, allowed); ric_sweep_on(&sweep);) {
        if (sweep.gap <= ric_gap_of_range(allowed) && ric_has_room_at(world, deed->unit, sweep.at)) {
            list_square(list, sweep.at);
        }
    }

    return list->count;
}

static void mark_ends_of_order(ric_rehearsal *trial, ric_unit unit, const ric_order *order)
{
    ric_world *world = trial->world;

    for (ric_start_runs(trial, unit, order, MOST_RUNS); ric_next_run(trial);) {
        if (ric_is_on_stage(world, unit)) {
            *ric_bits_of(world, world->units[unit].at) |= RIC_SQUARE_MARKED;
        }
    }
}

static void mark_ends_at_places(ric_rehearsal *trial, const ric_deed *deed, ric_square from, uint32_t allowed)
{
    ric_world *world = trial->world;
    ric_grid grid = ric_grid_of(world);
    ric_order order = {.technique = deed->order->technique};
    bool is_small = (uint32_t)grid.width * grid.height <= MOST_SQUARES_TO_TRY;
    ric_sweep sweep;

    while (order.area < world->pack->counts[RIC_KIND_AREA]) {
        order.area++;
        mark_ends_of_order(trial, deed->unit, &order);
    }

    order.area = 0;
    order.at_square = true;
    ric_start_sweep(&sweep, &grid, from, is_small ? RIC_ANY_RANGE : allowed + ric_distance_to_keep(deed) + 1);

    while (ric_sweep_on(&sweep)) {
        order.square = sweep.at;
        mark_ends_of_order(trial, deed->unit, &order);
    }
}

static void mark_all_ends(ric_world *world, const ric_deed *deed)
{
    const ric_use_row *use = ric_use_of(world, deed->order->technique);
    ric_square from = world->units[deed->unit].at;
    uint32_t allowed = ric_squares_allowed(deed);
    ric_order order = *deed->order;
    ric_rehearsal *trial = ric_open_rehearsal(world);

    trial->only_moves = true;

    for (ric_unit last = world->last_unit; order.target <= last; order.target++) {
        mark_ends_of_order(trial, deed->unit, &order);
    }
    if (ric_aim_of(use) == RIC_AIM_ANYWHERE) {
        mark_ends_at_places(trial, deed, from, allowed);
    }

    ric_close_rehearsal(trial);
}

static uint32_t list_marked_squares(ric_world *world, ric_square own, square_list *list)
{
    ric_grid grid = ric_grid_of(world);
    ric_sweep sweep;

    for (ric_start_sweep(&sweep, &grid, own, RIC_ANY_RANGE); ric_sweep_on(&sweep);) {
        uint8_t *bits = ric_bits_of(world, sweep.at);

        if ((*bits & RIC_SQUARE_MARKED) && sweep.gap != 0) {
            list_square(list, sweep.at);
        }
        *bits &= (uint8_t)~RIC_SQUARE_MARKED;
    }

    return list->count;
}

uint32_t ric_unit_destinations(ric_world *world, ric_unit unit, ric_id technique, ric_square *squares,
                               uint32_t capacity)
{
    if (!ric_unit_exists(world, unit) || !ric_id_exists(world, RIC_KIND_TECHNIQUE, technique) ||
        !(ric_use_of(world, technique)->flags & RIC_USE_MOVES) || ric_check_at_rest(world) != RIC_OK) {
        return 0;
    }

    ric_order order = {.technique = technique};
    ric_view view = ric_view_of_order(world, unit, &order);
    if (ric_check_unaimed(&view) != RIC_OK) {
        return 0;
    }

    ric_deed deed = ric_first_move(&view, &order);
    square_list list = {squares, capacity, 0};

    if (is_plain_move(world, ric_use_of(world, technique), deed.effect)) {
        return list_plain_destinations(world, &deed, &list);
    }

    mark_all_ends(world, &deed);

    return list_marked_squares(world, world->units[unit].at, &list);
}
