/* Defines the key tables, and the shorthands that they are written in. */
#include "keys/keys.h"

#include "base/arena.h"
#include "keys/event_facts.h"

// clang-format off
#define RECORD(name, ...)                                                                                              \
    const record ric_##name##_record = {.keys = ric_keys_of_##name, .key_count = KEY_COUNT(name), .noun = __VA_ARGS__}; \
    const key ric_keys_of_##name[KEY_COUNT(name) + 1] = {
#define KEY(word, ...) {.name = #word, __VA_ARGS__},
#define END_RECORD {0}};

#define FORMS(name) const key ric_##name##_forms[] = {
#define FORM(...) {.type = __VA_ARGS__},
#define END_FORMS {0}};

#define SHARED_ITEM(name, ...) const key ric_##name##_item = {.type = __VA_ARGS__};
#define KIND(name, ...) const kind ric_##name##_kind = {__VA_ARGS__};

/* Members of a record. */
#define ALSO(...) .also = {__VA_ARGS__}
#define TAG_COLUMN(row, member) (offsetof(row, member) + 1)

/* Members of a key. */
#define RANGE(lowest, highest) .min = MILLIONTHS(lowest), .max = MILLIONTHS(highest)
#define COLUMN(row, member) .column = (offsetof(row, member) + 1)
#define WORDS(...) .words = (const word_row[]){__VA_ARGS__, {0}}
#define REFERS(name) .refers = &ric_##name##_kind
#define OF(name) .record = &ric_##name##_record
#define ONE_OF(name) .forms = ric_##name##_forms
#define ITEM(...) .item = (&(const key){.type = __VA_ARGS__})
#define INDEX(...) .index = (&(const key){.type = __VA_ARGS__})

/* A word that names a key of another record, and means its place there. */
#define KEY_AS_WORD(of, name) {#name, KEY_PLACE(of, name)}
// clang-format on

/* The range of aim, favor, grip and access. */
#define MULTIPLIER .flags = KEY_OR_ZERO, RANGE(0.01, 50)

/* Small enough that the costs of every pairing in a pack add up within 32 bits. */
#define FATIGUE_COST RANGE(0, 10000)

#define MOST_AMOUNT 1000000000

/* The rest of a KEY_LIST that may not be empty. The arguments describe its items. */
#define ONE_OR_MORE(...) RANGE(1, 65535), ITEM(__VA_ARGS__)
#define LABELS RANGE(1, 65535), .item = &ric_label_item

/* The rest of a KEY_LIST that holds `[x, y]`, and fills a ric_square_row. */
#define SQUARE RANGE(2, 2), .item = &ric_coordinate_item, .pack = PACK_square

/* The rest of a KEY_FORMS that holds a condition. */
#define CONDITION ONE_OF(condition), .pack = PACK_condition

#include "keys/tables.def"

/* In the order that they are packed, in which a row can read those of the kinds before its own. */
static const kind *const kinds[] = {
    &ric_rules_kind,     &ric_body_kind,      &ric_part_tag_kind,    &ric_child_weights_kind, &ric_stance_kind,
    &ric_grip_kind,      &ric_technique_kind, &ric_damage_type_kind, &ric_weapon_kind,        &ric_armor_kind,
    &ric_pairing_kind,   &ric_state_kind,     &ric_status_kind,      &ric_terrain_kind,       &ric_behavior_kind,
    &ric_creature_kind,  &ric_formation_kind, &ric_scene_kind,       &ric_trigger_kind,       &ric_outcome_kind,
    &ric_area_kind,      &ric_unit_name_kind, &ric_counter_kind,     &ric_team_kind,          &ric_tag_kind,
    &ric_attribute_kind, &ric_signal_kind,    &ric_test_kind,
};

const kind *ric_kind_at(size_t index)
{
    return index < LENGTH_OF(kinds) ? kinds[index] : NULL;
}

bool ric_has_section(const kind *of)
{
    return of->record != NULL && of->form != KIND_OWNED;
}

const kind *ric_kind_of_runtime(ric_kind runtime)
{
    size_t index = 0;

    while (ric_kind_at(index) != NULL && ric_kind_at(index)->runtime != runtime) {
        index++;
    }

    return ric_kind_at(index);
}
