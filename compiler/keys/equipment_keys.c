/* The keys of `damage_types`, `weapons` and `armor`. */
#include "compiler.h"
#include "expand/selectors.h"
#include "keys/exchange_keys.h"
#include "pack/exchange_rows.h"

#define WEAPON(member) COLUMN(ric_weapon_row, member)
#define ARMOR(member) COLUMN(ric_armor_row, member)

/* A wound is 16 bits. */
#define DAMAGE_POINTS RANGE(0, 65535)

static const key damage_type_keys[] = {
    {"severs", KEY_BOOLEAN, "It cuts, so it can take off a severable part.", .fallback = "false",
     COLUMN(ric_damage_type_row, severs)},
    {0},
};

static const record damage_type_record = {"a damage type", damage_type_keys, .also = {&ric_definition_keys},
                                          .table = RIC_TABLE_damage_types};

const kind ric_damage_type_kind = {
    "damage_types", "damage type",        "A way of doing harm, which each piece of armor resists by its own amount.",
    KIND_DEFINED,   RIC_KIND_DAMAGE_TYPE, &damage_type_record};

static void check_damage(compiler *c, const value *written)
{
    const value *least = ric_field_of(written, "min");
    const value *most = ric_field_of(written, "max");

    if (least->integer > most->integer) {
        diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(least),
                                       "'min' is %d, which is above 'max'", (int)least->integer);

        ric_add_note(c, error, ric_place_of(most), "'max' is %d", (int)most->integer);
    }
}

static const key damage_keys[] = {
    {"type", KEY_REFERENCE, "Its damage type.", KEY_REQUIRED, .refers = &ric_damage_type_kind, WEAPON(damage_type)},
    {"min", KEY_INTEGER, "The lowest roll.", KEY_REQUIRED, DAMAGE_POINTS, WEAPON(min_damage)},
    {"max", KEY_INTEGER, "The highest roll. Every roll from `min` to here is equally likely.", KEY_REQUIRED,
     DAMAGE_POINTS, WEAPON(max_damage)},
    {0},
};

static const record damage_record = {"a weapon's damage", damage_keys, .check = check_damage};

static const key weapon_keys[] = {
    {"damage", KEY_RECORD, "What it does, before armor.", KEY_REQUIRED, .record = &damage_record, WEAPON(damage_type)},
    {"reach", KEY_INTEGER, "How far it strikes, in feet.", RANGE(1, 1024), .fallback = "1", WEAPON(reach)},
    {"grip", KEY_REFERENCE, "How it is held. Without this it is a natural weapon, and takes no hand.",
     .refers = &ric_grip_kind, WEAPON(grip)},
    {"hooked", KEY_BOOLEAN, "With an attack that `can_hook`, it may strike the back of the part.", .fallback = "false",
     WEAPON(hooked)},
    {0},
};

static const record weapon_record = {"a weapon", weapon_keys, .also = {&ric_definition_keys},
                                     .table = RIC_TABLE_weapons};

const kind ric_weapon_kind = {"weapons",    "weapon",        "What a blow is struck with.",
                              KIND_DEFINED, RIC_KIND_WEAPON, &weapon_record};

const char *const ric_surface_words[] = {"front", "sides", "back", NULL};

static const key covered_part = {.type = KEY_PART};
static const key covered_surface = {.type = KEY_WORD, .words = ric_surface_words};
static const key resisted_type = {
    .type = KEY_REFERENCE, .refers = &ric_damage_type_kind, COLUMN(ric_protection_row, damage_type)};
static const key resisted_amount = {.type = KEY_INTEGER, DAMAGE_POINTS, COLUMN(ric_protection_row, amount)};

static const key armor_keys[] = {
    {"layer", KEY_INTEGER, "A higher layer is further out, and is struck first.", RANGE(0, 65535), .fallback = "1",
     ARMOR(layer)},
    {"parts", KEY_LIST, "The parts that it covers, on any body that has them. Their descendants are not included.",
     KEY_REQUIRED, .item = &covered_part, ARMOR(parts), .pack = ric_pack_selectors},
    {"surfaces", KEY_LIST, "The surfaces of those parts that it covers.", KEY_BITS, .fallback = "[front, sides, back]",
     .item = &covered_surface, ARMOR(surfaces)},
    {"protection", KEY_MAP, "For a damage type, the points that it stops. It stops none of a type left out.",
     .index = &resisted_type, .item = &resisted_amount, ARMOR(protections), .table = RIC_TABLE_protections},
    {"held", KEY_BOOLEAN, "It is a shield: it needs a free off hand, and changes sides for a left-hander.",
     .fallback = "false", ARMOR(held)},
    {0},
};

static const record armor_record = {"a piece of armor", armor_keys, .also = {&ric_definition_keys},
                                    .table = RIC_TABLE_armor, .finish = ric_fill_armor_row};

const kind ric_armor_kind = {"armor",      "armor",        "Something worn or held that takes damage off a blow.",
                             KIND_DEFINED, RIC_KIND_ARMOR, &armor_record};
