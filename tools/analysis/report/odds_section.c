/* The bodies, the choices that the controls offer, and the odds for each setting of them.

   When not everything fits, the menus of attacks and defenses are shortened until any one stance would. Each body then
   gets its default stance before any gets a second. */
#include "analysis/report/body.h"
#include "analysis/report/odds_tree.h"
#include "analysis/report/sections.h"
#include "expand/body.h"
#include "keys/keys.h"

#include <string.h>

/* A few seconds of the runtime's time. Settings that repeat take time, but no room. */
#define MOST_WORK UINT64_C(600000000)

enum {
    MOST_CREATURE_OUTFITS = 8,
    BYTES_PER_PART = 100,       /* in a body's description, apart from its text */
    BYTES_PER_PART_STANCE = 12, /* its weight and its height */
};

typedef struct shown_stance {
    const definition *stance;
    uint32_t root;
} shown_stance;

typedef ARRAY(shown_stance) shown_stances;

typedef struct odds_section {
    report_scope *scope;
    outfit_list outfits;
    odds_tree tree;
    shown_stances *shown; /* by wanted body */
    bool *is_wanted;      /* by stance */
    size_t described;     /* bytes outside the tree */
    bool is_full;
} odds_section;

/* A fighter puts the pieces in order. */
static bool add_outfit(odds_section *section, const ric_fighter *wearer, const definition *creature)
{
    outfit added = {.creature = creature, .count = wearer->armor_count};

    for (size_t i = 0; i < added.count; i++) {
        added.pieces[i] = wearer->armor[i].armor;
    }

    for (size_t i = 0; i < section->outfits.count; i++) {
        if (memcmp(section->outfits.items[i].pieces, added.pieces, sizeof added.pieces) == 0) {
            return false;
        }
    }

    PUSH(section->scope->c->memory, &section->outfits, added);
    return true;
}

static void add_creature_outfits(odds_section *section)
{
    compiler *c = section->scope->c;
    size_t added = 0;

    FOR_EACH_DEFINITION (creature, c, &ric_creature_kind) {
        ric_fighter wearer = {0};

        FOR_EACH_ITEM (piece, FIELD(creature->value, creature, armor)) {
            (void)ric_wear(&c->pack, &wearer, (ric_id)piece->target->number, 0);
        }

        added += added < MOST_CREATURE_OUTFITS && add_outfit(section, &wearer, creature);
    }
}

/* Nothing; each piece alone; what creatures wear, unless the pieces were named; and all of them, if one can wear so
   many. */
static void choose_outfits(odds_section *section)
{
    const ric_pack *pack = &section->scope->c->pack;
    const report_topic *pieces = &section->scope->topics[TOPIC_ARMOR];
    ric_fighter in_all = {0};

    add_outfit(section, &in_all, NULL);

    FOR_EACH_IN (piece, &pieces->wanted) {
        ric_fighter in_one = {0};

        (void)ric_wear(pack, &in_one, (ric_id)piece->number, 0);
        (void)ric_wear(pack, &in_all, (ric_id)piece->number, 0);
        add_outfit(section, &in_one, NULL);
    }

    if (!pieces->is_named) {
        add_creature_outfits(section);
    }

    if (pieces->wanted.count <= RIC_MAX_ARMOR) {
        add_outfit(section, &in_all, NULL);
    }
}

static size_t choice_count(const report_scope *scope, topic_index which)
{
    return scope->topics[which].wanted.count + 1;
}

/* What was named gives way last. */
static topic_index longest_menu(const report_scope *scope)
{
    topic_index longest = TOPIC_ATTACK;
    size_t best = 0;

    for (topic_index which = TOPIC_ATTACK; which <= TOPIC_GRIP; which++) {
        size_t count = scope->topics[which].wanted.count;
        size_t score = count > 0 && !scope->topics[which].is_named ? count + UINT16_MAX : count;

        longest = score > best ? which : longest;
        best = score > best ? score : best;
    }

    return longest;
}

static void shorten_menus(odds_section *section)
{
    report_scope *scope = section->scope;
    size_t most_parts = 0;

    FOR_EACH_IN (body, &scope->topics[TOPIC_BODY].wanted) {
        most_parts = ric_anatomy_of(body)->part_count > most_parts ? ric_anatomy_of(body)->part_count : most_parts;
    }

    /* A body's own description takes some room too. */
    size_t room = ODDS_BYTES * 9 / 10 / RIC_ANGLE_COUNT / ric_bytes_per_setting(most_parts, section->outfits.count);

    while (choice_count(scope, TOPIC_ATTACK) * choice_count(scope, TOPIC_DEFENSE) >
           room / choice_count(scope, TOPIC_GRIP)) {
        topic_index longest = longest_menu(scope);

        ric_narrow_topic(scope, longest, scope->topics[longest].wanted.count - 1);
    }
}

static size_t description_size(const ric_pack *pack, const definition *body)
{
    size_t size = 0;

    for (ric_id number = 1; number <= ric_anatomy_of(body)->part_count; number++) {
        ric_part_info part = ric_part(pack, (ric_id)body->number, number);

        size += BYTES_PER_PART + 2 * strlen(part.id_text) + strlen(part.name);
    }

    return size;
}

/* The first stance that does not fit is taken back, and is the last to be tried. */
static bool try_stance(odds_section *section, const definition *body, const definition *stance, shown_stances *shown)
{
    odds_tree *tree = &section->tree;
    size_t size_before = tree->text.count;

    if (section->is_full || tree->work > MOST_WORK) {
        return false;
    }

    shown_stance added = {stance, ric_add_stance_odds(tree, body, stance)};

    section->described += shown->count == 0 ? description_size(&section->scope->c->pack, body) : 0;
    section->described += BYTES_PER_PART + (size_t)BYTES_PER_PART_STANCE * ric_anatomy_of(body)->part_count;
    section->is_full = size_before > 0 && section->described + tree->refusal_bytes + tree->text.count > ODDS_BYTES;

    if (section->is_full) {
        tree->text.count = size_before;
        tree->text.items[size_before] = '\0';
        return false;
    }

    PUSH(tree->text.memory, shown, added);
    return true;
}

static const definition *first_stance(const odds_section *section, const definition *body)
{
    const value *usual = FIELD(body->value, body, default_stance);

    if (usual != NULL && section->is_wanted[usual->target->number]) {
        return usual->target;
    }

    FOR_EACH_IN (stance, &section->scope->topics[TOPIC_STANCE].wanted) {
        if (ric_stance_suits(stance, body)) {
            return stance;
        }
    }

    return NULL;
}

static void choose_stances(odds_section *section)
{
    report_scope *scope = section->scope;
    const definition_list *bodies = &scope->topics[TOPIC_BODY].wanted;

    for (size_t i = 0; i < bodies->count; i++) {
        const definition *first = first_stance(section, bodies->items[i]);

        if (first != NULL && !try_stance(section, bodies->items[i], first, &section->shown[i])) {
            ric_leave_out(scope, TOPIC_BODY, bodies->items[i]);
        }
    }

    for (size_t i = 0; i < bodies->count; i++) {
        shown_stances *shown = &section->shown[i];

        FOR_EACH_IN (stance, &scope->topics[TOPIC_STANCE].wanted) {
            bool is_due =
                shown->count > 0 && stance != shown->items[0].stance && ric_stance_suits(stance, bodies->items[i]);

            if (is_due && !try_stance(section, bodies->items[i], stance, shown)) {
                ric_leave_out(scope, TOPIC_STANCE, stance);
            }
        }
    }
}

static void write_stance(json_writer *json, compiler *c, const definition *body, const shown_stance *shown)
{
    ric_json_object(json, NULL);
    ric_write_identity(json, c, shown->stance);
    ric_json_integer(json, "root", shown->root);
    ric_write_pose(json, c, body, shown->stance);
    ric_json_end_object(json);
}

static void write_body(json_writer *json, compiler *c, const definition *body, const shown_stances *shown)
{
    ric_json_object(json, NULL);
    ric_write_identity(json, c, body);
    ric_write_parts(json, &c->pack, body);
    ric_json_array(json, "stances");

    for (size_t i = 0; i < shown->count; i++) {
        write_stance(json, c, body, &shown->items[i]);
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static const char *group_of_defense(const definition *technique)
{
    if (FIELD(technique->value, technique, guard) != NULL) {
        return "Guarding";
    }

    return FIELD(technique->value, technique, attack) != NULL ? "Attacking" : "Moving";
}

static void write_choices(json_writer *json, const report_scope *scope, const char *name, topic_index which)
{
    ric_json_array(json, name);

    FOR_EACH_IN (one, &scope->topics[which].wanted) {
        ric_json_object(json, NULL);
        ric_write_identity(json, scope->c, one);

        if (which == TOPIC_DEFENSE) {
            ric_json_text(json, "group", group_of_defense(one));
        }

        ric_json_end_object(json);
    }

    ric_json_end_array(json);
}

static void write_outfit(json_writer *json, compiler *c, const outfit *worn)
{
    ric_json_object(json, NULL);

    if (worn->creature != NULL) {
        ric_write_identity(json, c, worn->creature);
    }

    ric_json_array(json, "pieces");

    for (size_t i = 0; i < worn->count; i++) {
        ric_json_object(json, NULL);
        ric_write_identity(json, c, ric_definitions_of(c, &ric_armor_kind)->concrete.items[worn->pieces[i] - 1]);
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_menus(json_writer *json, const odds_section *section)
{
    write_choices(json, section->scope, "attacks", TOPIC_ATTACK);
    write_choices(json, section->scope, "defenses", TOPIC_DEFENSE);
    write_choices(json, section->scope, "grips", TOPIC_GRIP);
    ric_json_text(json, "weapon", section->scope->weapon != NULL ? section->scope->weapon->id->text : "");
    ric_json_array(json, "angles");

    for (const word_row *angle = ric_angle_words; angle->text != NULL; angle++) {
        ric_json_text(json, NULL, angle->text);
    }

    ric_json_end_array(json);
    ric_json_array(json, "outfits");

    for (size_t i = 1; i < section->outfits.count; i++) {
        write_outfit(json, section->scope->c, &section->outfits.items[i]);
    }

    ric_json_end_array(json);
}

void ric_write_odds_section(json_writer *json, report_scope *scope)
{
    compiler *c = scope->c;
    const definition_list *bodies = &scope->topics[TOPIC_BODY].wanted;
    odds_section section = {
        .scope = scope,
        .tree = {.scope = scope, .outfits = &section.outfits, .text = {.memory = c->memory}},
        .shown = NEW_ARRAY(c->memory, shown_stances, bodies->count + 1),
        .is_wanted = NEW_ARRAY(c->memory, bool, ric_count(&c->pack, RIC_KIND_STANCE) + 1u),
    };

    FOR_EACH_IN (stance, &scope->topics[TOPIC_STANCE].wanted) {
        section.is_wanted[stance->number] = true;
    }

    choose_outfits(&section);
    shorten_menus(&section);
    choose_stances(&section);

    write_menus(json, &section);
    ric_json_array(json, "bodies");

    for (size_t i = 0; i < bodies->count; i++) {
        if (section.shown[i].count > 0) {
            write_body(json, c, bodies->items[i], &section.shown[i]);
        }
    }

    ric_json_end_array(json);
    ric_json_array(json, "refusals");

    for (size_t i = 0; i < section.tree.refusals.count; i++) {
        ric_json_text(json, NULL, section.tree.refusals.items[i]);
    }

    ric_json_end_array(json);
    ric_json_text(json, "tree", ric_buffer_text(&section.tree.text));
}
