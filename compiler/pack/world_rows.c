/* The parts of the world's rows that do not simply mirror a key. */
#include "expand/effects.h"
#include "expand/world.h"
#include "pack/columns.h"
#include "pack/handlers.h"
#include "pack/test_rows.h"

void ric_pack_filter(compiler *c, const value *written, void *column)
{
    *(uint32_t *)column = ric_chain_filter(c, written);
}

void ric_pack_condition(compiler *c, const value *written, void *column)
{
    *(uint32_t *)column = ric_chain_condition(c, written);
}

void ric_pack_role(compiler *c, const value *written, void *column)
{
    ric_role role = ric_role_of(written);

    *(uint32_t *)column = role + (role == RIC_ROLE_FILTER ? ric_chain_filter(c, written) : 0);
}

void ric_pack_label(compiler *c, const value *written, void *column)
{
    (void)c;
    *(uint32_t *)column = ric_number_of_label(written);
}

void ric_pack_square(compiler *c, const value *written, void *column)
{
    (void)c;
    *(ric_square_row *)column =
        (ric_square_row){1, (uint32_t)integer_of(written->items[0]), (uint32_t)integer_of(written->items[1])};
}

void ric_pack_period(compiler *c, const value *written, void *column)
{
    uint32_t beats = ric_pack_scalar(c, written);

    *(ric_span *)column = ric_table_store(c, RIC_TABLE_lists, &beats, 1);
}

void ric_pack_allies(compiler *c, const value *written, void *column)
{
    ARRAY(ric_value_row) sides = {0};

    FOR_EACH_ITEM (alliance, written) {
        FOR_EACH_ITEM (team, alliance) {
            ric_value_row side = {team->target->number, (int32_t)alliance->items[0]->target->number};
            PUSH(c->memory, &sides, side);
        }
    }

    *(ric_span *)column = ric_table_store(c, RIC_TABLE_values, sides.items, sides.count);
}

void ric_pack_bare_effect(compiler *c, const value *written, void *column)
{
    (void)c;
    *(ric_effect_row *)column = (ric_effect_row){.op = ric_op_of(written), .who = ric_who_of(written)};
}

void ric_pack_weight(compiler *c, const value *written, void *column)
{
    *(ric_number *)column = written->is_formula ? (ric_number)ric_pack_scalar(c, written)
                                                : (ric_number)ric_decimal_units(written->number, 3);
}

/* It is given the whole of the effect's row. */
void ric_pack_branches(compiler *c, const value *written, void *column)
{
    ric_effect_row *effect = column;
    ric_branch_row *branches = NEW_ARRAY(c->memory, ric_branch_row, written->count);

    for (uint32_t i = 0; i < written->count; i++) {
        ric_pack_value(c, written->items[i], &branches[i]);
    }

    effect->id = ric_table_store(c, RIC_TABLE_branches, branches, written->count).first;
    effect->count = (ric_number)written->count;
}

void ric_finish_effect_row(compiler *c, const value *written, void *row)
{
    ric_effect_row *effect = row;
    const definition *leaver = ric_referred(FORM_FIELD(written, remove_effect, remove), &ric_unit_name_kind);

    if (leaver != NULL) {
        effect->who = RIC_ROLE_FILTER + ric_chain_equality(c, RIC_TEST_NAME, leaver->number);
    } else if (effect->who == RIC_ROLE_NONE) {
        effect->who = ric_who_of(written);
    }
}

void ric_finish_trigger_row(compiler *c, const value *written, void *row)
{
    (void)c;
    ((ric_trigger_row *)row)->cue = ric_cue_kind_of(written);
}

void ric_finish_modifier_row(compiler *c, const value *written, void *row)
{
    ric_modifier_row *modifier = row;

    (void)c;
    modifier->set = HAS_FIELD(written, modifier, set) ? modifier->set : RIC_NOT_SET;
    modifier->times = HAS_FIELD(written, modifier, times) ? modifier->times : (ric_number)RIC_ONE;
}

static ric_span pack_technique_effects(compiler *c, const value *written, const technique_plan *plan)
{
    static const ric_effect_row change_of_angle = {.op = RIC_EFFECT_MOVE, .id = RIC_WAY_ANGLE, .who = RIC_ROLE_USER};
    static const ric_effect_row strike = {.op = RIC_EFFECT_STRIKE, .who = RIC_ROLE_TARGET};
    const value *listed = FIELD(written, use, effects);
    ric_effect_row *effects = NEW_ARRAY(c->memory, ric_effect_row, count_of(listed) + 2);
    size_t count = 0;

    if (plan->changes_angle) {
        effects[count++] = change_of_angle;
    }
    if (plan->implies_strike) {
        effects[count++] = strike;
    }
    FOR_EACH_ITEM (effect, listed) {
        ric_pack_value(c, effect, &effects[count++]);
    }

    return ric_table_store(c, RIC_TABLE_effects, effects, count);
}

void ric_finish_use_row(compiler *c, const value *written, void *row)
{
    ric_use_row *use = row;
    technique_plan plan = ric_plan_technique(written);
    const value *who = FIELD(FIELD(written, use, target), target, who);
    const value *terrains = FIELD(FIELD(written, use, target), target, terrain);
    const value *attack = FIELD(written, technique, attack);
    bool takes_enemies = who == NULL && attack != NULL;

    use->flags = plan.flags;
    use->flags |= takes_enemies ? RIC_USE_SPARES_FALLEN : 0;
    use->flags |= ric_speaks_of_target(FIELD(written, use, requires)) ? RIC_USE_ASKS_TARGET : 0;
    use->flags |= integer_of(FIELD_OR_DEFAULT(c, attack, world_attack, arcs)) ? 0 : RIC_USE_IGNORES_ARCS;
    use->flags |= integer_of(FIELD(attack, world_attack, intercept)) ? RIC_USE_INTERCEPTS : 0;
    use->range = plan.range;
    use->move = plan.move;
    use->effects = pack_technique_effects(c, written, &plan);
    use->who = takes_enemies ? ric_chain_enemies(c) : ric_chain_filter(c, who);

    if (terrains != NULL) {
        ric_pack_value(c, terrains, &use->terrains);
    }
}

/* Narrows the step to the range of a filter, if that begins by asking for an enemy. Returns whether it does. */
static bool need_enemy(compiler *c, ric_behavior_step_row *step, uint32_t filter, uint32_t gap)
{
    const ric_test_row *test = ric_table_row(c, RIC_TABLE_tests, filter);
    if (test->op != RIC_TEST_RELATION || test->subject != RIC_RELATION_ENEMY || test->if_false != RIC_FAILS) {
        return false;
    }

    gap = (uint32_t)test->high < gap ? (uint32_t)test->high : gap;
    step->enemy_gap = gap < step->enemy_gap ? gap : step->enemy_gap;

    return true;
}

/* Techniques and weapons are packed before behaviors, so their rows can be read here. */
static void note_plain_needs(compiler *c, ric_behavior_step_row *step)
{
    const ric_use_row *use = ric_table_row(c, RIC_TABLE_uses, step->technique);
    const ric_action_row *action = ric_table_row(c, RIC_TABLE_actions, step->technique);
    const ric_weapon_row *weapon = ric_table_row(c, RIC_TABLE_weapons, action->weapon);
    const ric_test_row *asked = ric_table_row(c, RIC_TABLE_tests, step->condition);
    uint32_t filter = step->target != 0 ? step->target - RIC_ROLE_FILTER : RIC_HOLDS;
    const ric_test_row *first = ric_table_row(c, RIC_TABLE_tests, filter);

    uint32_t range = use->range == RIC_WEAPON_RANGE && action->weapon != 0 ? weapon->reach : use->range;
    uint32_t gap = ric_gap_of_range(range);
    if (ric_opens_with_relation(first) && (uint32_t)first->high < gap) {
        gap = (uint32_t)first->high;
    }

    step->fatigue = action->when_exhausted ? 0 : (int32_t)action->fatigue;

    bool picks = step->target != 0 || (use->flags & (RIC_USE_TARGETS | RIC_USE_SQUARE)) == RIC_USE_TARGETS;
    if (picks && (need_enemy(c, step, use->who, gap) || need_enemy(c, step, filter, gap))) {
        step->in_reach = range == RIC_WEAPON_RANGE;
    }
    if (asked->op == RIC_TEST_COUNT && asked->low > 0 && asked->if_false == RIC_FAILS) {
        need_enemy(c, step, asked->subject, RIC_ANY_GAP);
    }
}

void ric_finish_step_row(compiler *c, const value *written, void *row)
{
    ric_behavior_step_row *step = row;

    if (ric_speaks_of_target(FIELD(written, step, if))) {
        step->target_condition = step->condition;
        step->condition = RIC_HOLDS;
    }

    if (HAS_FIELD(written, step, best)) {
        step->form = RIC_STEP_FORM_BEST;
    } else if (HAS_FIELD(written, step, guard)) {
        step->form = RIC_STEP_FORM_GUARD;
    }

    /* A technique's own modifiers may change its range. */
    const ric_use_row *use = ric_table_row(c, RIC_TABLE_uses, step->technique);

    step->enemy_gap = UINT32_MAX;
    if (step->form == RIC_STEP_FORM_PLAIN && use->modifiers.count == 0) {
        note_plain_needs(c, step);
    }
}

static void put_in_order(uint32_t *low, uint32_t *high)
{
    uint32_t first = *low;

    *low = first < *high ? first : *high;
    *high = first < *high ? *high : first;
}

void ric_finish_area_row(compiler *c, const value *written, void *row)
{
    ric_area_row *area = row;

    (void)c;
    area->to = HAS_FIELD(written, area, to) ? area->to : area->from;
    put_in_order(&area->from.x, &area->to.x);
    put_in_order(&area->from.y, &area->to.y);
}

void ric_finish_attribute_row(compiler *c, const value *written, void *row)
{
    ric_attribute_row *bounds = row;

    (void)c;
    bounds->min = HAS_FIELD(written, attribute, min) ? bounds->min : RIC_NOT_SET;
    bounds->max = HAS_FIELD(written, attribute, max) ? bounds->max : RIC_NOT_SET;
}

void ric_finish_terrain_row(compiler *c, const value *written, void *row)
{
    ric_terrain_row *terrain = row;

    (void)c;
    terrain->opaque = HAS_FIELD(written, terrain, opaque) ? terrain->opaque : terrain->solid;
}

static ric_span pack_runs(compiler *c, const scene_map *map)
{
    ARRAY(ric_run_row) runs = {0};

    for (size_t i = 0; i < (size_t)map->width * map->height; i++) {
        ric_run_row *last = runs.count > 0 ? &runs.items[runs.count - 1] : NULL;
        if (last != NULL && last->terrain == map->terrain[i] && last->length < UINT16_MAX) {
            last->length++;
        } else {
            PUSH(c->memory, &runs, ((ric_run_row){map->terrain[i], 1}));
        }
    }

    ric_span span = ric_table_store(c, RIC_TABLE_runs, runs.items, runs.count);
    ric_arena_resize(c->memory, runs.items, 0);

    return span;
}

/* Those that have a definition of their own belong to no one scene. */
static ric_span pack_defined_counters(compiler *c)
{
    ARRAY(ric_value_row) counters = {0};

    FOR_EACH_DEFINITION (counter, c, &ric_counter_kind) {
        if (counter->value != NULL) {
            PUSH(c->memory, &counters, ((ric_value_row){counter->number, 0}));
        }
    }

    return ric_table_store(c, RIC_TABLE_values, counters.items, counters.count);
}

void ric_finish_scene_row(compiler *c, const value *written, void *row)
{
    ric_scene_row *scene = row;
    if (written == NULL) {
        scene->counters = pack_defined_counters(c);
        return;
    }

    scene_map *map = c->builder->current->expanded;
    if (map->terrain != NULL && map->runs.count == 0) {
        map->runs = pack_runs(c, map);
    }

    scene->width = map->width;
    scene->height = map->height;
    scene->runs = map->runs;
}
