/* The names in a test that only the finished pack can vouch for. A journey may meet any unit or area. */
#include "keys/event_facts.h"
#include "pack/table.h"
#include "resolve/pattern.h"
#include "verify/verify.h"

#include <string.h>

typedef struct test_stage {
    compiler *c;
    const definition *scene;
    const ric_world *world; /* the scene before its start, or null if any name will do */
    ARRAY(unsigned char) block;
} test_stage;

static void set_stage(test_stage *stage, const definition *scene)
{
    ric_world_desc desc = {.scene = (ric_id)scene->number};
    size_t size = ric_world_size(&stage->c->pack, &desc);
    ric_world *world = (ric_world *)RESERVE(stage->c->memory, &stage->block, size);

    stage->scene = scene;
    stage->world = ric_world_init(&stage->c->pack, world, size, &desc) == RIC_OK ? world : NULL;
}

static void report_absent(const test_stage *stage, const value *name, const char *noun, const guess *wanted)
{
    ric_add_guess(stage->c,
                  ric_report(stage->c, CODE_NEVER_MATCHES, ric_place_of(name), "scene '%s' has no %s '%s'",
                             stage->scene->id->text, noun, symbol_of(name)->text),
                  wanted);
}

static void check_unit(const test_stage *stage, const value *name)
{
    ric_id id = ric_find(&stage->c->pack, RIC_KIND_UNIT_NAME, symbol_of(name)->text);

    if (stage->world == NULL || ric_world_find_unit(stage->world, id) != 0) {
        return;
    }

    guess wanted = ric_guess_start(symbol_of(name)->text);

    for (ric_unit unit = 1; unit <= ric_world_describe(stage->world).last_unit; unit++) {
        ric_guess_offer(&wanted, ric_unit_id_text(stage->world, unit));
    }

    report_absent(stage, name, "unit", &wanted);
}

/* A summoned unit has no name, and goes by the creature that it is or has become. */
static bool can_be_summoned(const compiler *c, const value *name)
{
    const ric_effect_row *effects = RIC_ROWS(&c->pack, effects);
    ric_id creature = ric_find(&c->pack, RIC_KIND_CREATURE, symbol_of(name)->text);
    bool summons = false;
    bool is_named = false;

    for (uint32_t i = 1; creature != 0 && i < c->builder->tables[RIC_TABLE_effects].count; i++) {
        summons |= effects[i].op == RIC_EFFECT_SUMMON;
        is_named |=
            effects[i].id == creature && (effects[i].op == RIC_EFFECT_SUMMON || effects[i].op == RIC_EFFECT_BECOME);
    }

    return summons && is_named;
}

static void check_unit_of_event(const test_stage *stage, const value *name)
{
    if (can_be_summoned(stage->c, name)) {
        return;
    }

    if (ric_find_definition(symbol_of(name), &ric_unit_name_kind) == NULL) {
        ric_report_unknown_id(stage->c, &ric_unit_name_kind, name->at);
    } else {
        check_unit(stage, name);
    }
}

static void check_area_name(const test_stage *stage, const value *name)
{
    ric_id area = ric_find(&stage->c->pack, RIC_KIND_AREA, symbol_of(name)->text);
    ric_rect squares;

    if (stage->world != NULL && !ric_world_area(stage->world, area, &squares)) {
        report_absent(stage, name, "area", &(guess){0});
    }
}

static void check_part(compiler *c, const node *name)
{
    const ric_pack *pack = &c->pack;
    uint32_t bodies = ric_count(pack, RIC_KIND_BODY);
    guess wanted = ric_guess_start(name->text->text);

    for (uint32_t body = 1; body <= bodies; body++) {
        if (ric_find_part(pack, (ric_id)body, name->text->text) != 0) {
            return;
        }
    }

    diagnostic *error = ric_report(c, CODE_UNKNOWN_PART, name->at, "no body has a part '%s'", name->text->text);

    for (uint32_t body = 1; body <= bodies && ric_can_afford_guess(c, error, ric_part_count(pack, (ric_id)body));
         body++) {
        for (ric_id part = 1; part <= ric_part_count(pack, (ric_id)body); part++) {
            ric_guess_offer(&wanted, ric_part(pack, (ric_id)body, part).id_text);
        }
    }

    ric_add_guess(c, error, &wanted);
}

static void check_line(compiler *c, const value *words)
{
    const ric_effect_row *effects = RIC_ROWS(&c->pack, effects);

    for (uint32_t i = 1; i < c->builder->tables[RIC_TABLE_effects].count; i++) {
        if (effects[i].op == RIC_EFFECT_SAY &&
            strstr(&RIC_ROWS(&c->pack, world_text)[effects[i].id], symbol_of(words)->text) != NULL) {
            return;
        }
    }

    ric_report(c, CODE_NEVER_MATCHES, ric_place_of(words), "nothing in the content says '%s'",
               ric_brief(c, symbol_of(words)->text));
}

static void check_names_in(const test_stage *stage, const value *written)
{
    if (written->form->type == KEY_REFERENCE && written->target->kind == &ric_unit_name_kind) {
        check_unit(stage, written);
    } else if (IS_KEY(written, order, area) || IS_KEY(written, final_unit, in)) {
        check_area_name(stage, written);
    } else if (IS_KEY(written, facts, text)) {
        check_line(stage->c, written);
    }

    FOR_EACH_ITEM (item, written) {
        if (IS_KEY(written, facts, part) || IS_KEY(written, facts, organ)) {
            check_part(stage->c, item->at);
        } else if (IS_KEY(written, final_unit, parts) || IS_KEY(written, final_unit, wounds)) {
            check_part(stage->c, item->label);
        } else if (ric_fact_names_units(written->key)) {
            check_unit_of_event(stage, item);
        } else if (IS_KEY(written, facts, area)) {
            check_area_name(stage, item);
        } else if (item->index != NULL) {
            check_names_in(stage, item->index);
        }

        check_names_in(stage, item);
    }
}

void ric_verify_tests(compiler *c)
{
    test_stage stage = {.c = c};

    FOR_EACH_DEFINITION (test, c, &ric_test_kind) {
        const definition *scene = FIELD(test->value, test, scene)->target;

        if (integer_of(FIELD(test->value, test, journey)) != 0) {
            check_names_in(&(test_stage){.c = c}, test->value);
            continue;
        }

        if (stage.scene != scene) {
            set_stage(&stage, scene);
        }

        check_names_in(&stage, test->value);
    }

    ric_arena_resize(c->memory, stage.block.items, 0);
}
