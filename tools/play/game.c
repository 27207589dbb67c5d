#include "game.h"

#include <stdarg.h>

void notify(game *play, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *text = ric_arena_format_list(play->memory, format, arguments);
    va_end(arguments);

    ric_buffer_clear(&play->notice);
    ric_buffer_add(&play->notice, text);
}

static void add_to_log(void *context, uint32_t beat, const char *sentence)
{
    game *play = context;
    log_entry *entry = &play->log[play->log_count++ % LOG_LENGTH];

    entry->beat = beat;
    entry->sentence.memory = play->memory;
    ric_buffer_clear(&entry->sentence);
    ric_buffer_add(&entry->sentence, sentence);
}

/* Offstage units are cast too, so that they are the player's when they arrive. */
static void cast_units(game *play, ric_world *world)
{
    const casting *cast = &play->cast;
    ric_id team = cast->team != 0 ? cast->team : ric_unit_describe(world, 1).team;

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        ric_unit_info info = ric_unit_describe(world, unit);
        bool is_chosen = cast->unit_name != 0 ? info.name == cast->unit_name : info.team == team;

        ric_unit_set_controlled(world, unit, is_chosen && !cast->nobody);
    }
}

static ric_unit_info first_of_cast(const ric_world *world)
{
    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        if (ric_unit_describe(world, unit).controlled) {
            return ric_unit_describe(world, unit);
        }
    }

    return ric_unit_describe(world, 1);
}

/* A save does not say how it was cast, so this is read off the world. */
static void find_side(game *play)
{
    ric_unit_info first = first_of_cast(play->world);

    play->alliance = first.alliance;
    play->team = first.team;
    play->leads_team = first.controlled && play->cast.unit_name == 0;

    for (ric_unit unit = 1; unit <= ric_world_describe(play->world).last_unit; unit++) {
        ric_unit_info info = ric_unit_describe(play->world, unit);

        if (info.team == first.team && info.summoned && !info.controlled) {
            play->leads_team = false;
        }
    }
}

void replace_world(game *play, ric_world *world)
{
    ric_arena_resize(play->memory, play->world, 0);
    play->world = world;
    play->step = (ric_step){.status = RIC_STEP_BEAT};
    find_side(play);
    play->followed = 1;
    play->released.count = 0;
    play->log_count = 0;
    play->teller.sentence.memory = play->memory;
    play->teller.tell = add_to_log;
    play->teller.context = play;
}

bool start_scene(game *play, ric_id scene)
{
    ric_world_desc desc = {.scene = scene, .seed = play->seed, .previous = play->world};
    size_t size = ric_world_size(play->pack, &desc);
    ric_world *world = ric_arena_resize(play->memory, NULL, size + 1);
    ric_error error = ric_world_init(play->pack, world, size, &desc);

    if (error != RIC_OK) {
        notify(play, "cannot start '%s': %s", ric_id_text(play->pack, RIC_KIND_SCENE, scene), ric_error_text(error));
        ric_arena_resize(play->memory, world, 0);
        return false;
    }

    cast_units(play, world);
    replace_world(play, world);
    return true;
}

static void follow_someone(game *play)
{
    ric_unit last_unit = ric_world_describe(play->world).last_unit;

    play->followed = acting_unit(play) != 0 ? acting_unit(play) : play->followed;

    for (ric_unit unit = 1; unit <= last_unit && !ric_unit_describe(play->world, play->followed).on_stage; unit++) {
        play->followed = unit;
    }
}

static void hear_event(game *play, const ric_event *event)
{
    bool is_spawn = event->type == RIC_EVENT_SPAWN;

    if (is_spawn && ric_unit_describe(play->world, event->unit).summoned) {
        PUSH(play->memory, &play->summoned, event->unit);
    }

    /* The map already shows who is there at the start. */
    if (event->beat > 0 || !is_spawn) {
        ric_narrate(&play->teller, play->world, event);
    }
}

/* This waits for the last of the steps, since a world in the middle of a beat takes no changes. */
static void enlist_summoned(game *play)
{
    for (size_t i = 0; i < play->summoned.count && play->leads_team; i++) {
        if (ric_unit_describe(play->world, play->summoned.items[i]).team == play->team) {
            ric_unit_set_controlled(play->world, play->summoned.items[i], true);
        }
    }

    play->summoned.count = 0;
}

/* Whether a team's turn lets the player give the next order to this unit. */
static bool may_go_next(const game *play, ric_unit unit)
{
    return acting_unit(play) != 0 && ric_world_turn(play->world).turns == RIC_TURNS_TEAMS &&
           ric_unit_is_awaited(play->world, unit);
}

void advance(game *play)
{
    ric_unit last_to_act = acting_unit(play);

    do {
        play->step = ric_world_step(play->world);

        for (uint32_t i = 0; i < play->step.event_count; i++) {
            hear_event(play, &play->step.events[i]);
        }
    } while (play->step.status == RIC_STEP_MORE);

    ric_narrate_pause(&play->teller, play->world);
    enlist_summoned(play);

    /* A beat gathers all its orders before anyone acts, so a unit taken back sooner would be asked again. */
    if (play->step.status != RIC_STEP_ORDER) {
        control_released(play, true);
        play->released.count = 0;
    }

    /* The world asks for the fastest, but a player expects to go on with the same one. */
    if (may_go_next(play, last_to_act)) {
        play->step.unit = last_to_act;
    }

    follow_someone(play);
}

void switch_unit(game *play, bool forward)
{
    uint32_t count = ric_world_describe(play->world).last_unit;

    for (uint32_t i = 1; i < count; i++) {
        ric_unit unit = (ric_unit)((acting_unit(play) - 1U + (forward ? i : count - i)) % count + 1);

        if (may_go_next(play, unit)) {
            play->step.unit = unit;
            play->followed = unit;
            return;
        }
    }
}

ric_unit acting_unit(const game *play)
{
    return play->step.status == RIC_STEP_ORDER ? play->step.unit : 0;
}

bool is_over(const game *play)
{
    return play->step.status == RIC_STEP_ENDED || play->step.status == RIC_STEP_FAILED;
}

bool give_order(game *play, const ric_order *order)
{
    ric_error refusal = ric_unit_order(play->world, acting_unit(play), order);

    if (refusal != RIC_OK) {
        notify(play, "No: %s.", ric_error_text(refusal));
    }

    return refusal == RIC_OK;
}

void release_unit(game *play)
{
    PUSH(play->memory, &play->released, acting_unit(play));
    control_released(play, false);
}

void control_released(game *play, bool controlled)
{
    for (size_t i = 0; i < play->released.count; i++) {
        ric_unit_set_controlled(play->world, play->released.items[i], controlled);
    }
}

void describe_ending(buffer *out, const game *play)
{
    const ric_step *step = &play->step;

    if (step->status == RIC_STEP_FAILED) {
        const char *culprit = step->trigger != 0 ? ric_id_text(play->pack, RIC_KIND_TRIGGER, step->trigger)
                                                 : ric_id_text(play->pack, RIC_KIND_TECHNIQUE, step->technique);

        ric_buffer_format(out, "Stopped in '%s': %s", culprit, ric_error_text(step->error));
    } else if (step->outcome == 0) {
        ric_buffer_add(out, "The scene is over");
    } else {
        static const char *const verdicts[] = {"The end", "Victory", "Defeat", "A draw"};

        ric_buffer_format(out, "%s: ", verdicts[step->verdict]);
        ric_add_display_name(out, play->pack, RIC_KIND_OUTCOME, step->outcome);
    }
}
