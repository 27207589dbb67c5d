/* A scene's unit can override the keys of its creature:

       units:
         bo: {creature: guard, at: [2, 1], health: 50, techniques: {add: [kick]}}

   That makes a variant, a creature with no id of its own, just as if it extended `guard`. The overrides are taken out
   of the unit and its `creature` is turned to the variant, so a later stage that follows it sees the unit as it is. */
#include "base/content_limits.h"
#include "resolve/load.h"
#include "resolve/merge.h"
#include "resolve/resolve.h"

static bool has_overrides(const value *unit)
{
    FOR_EACH_ITEM (field, unit) {
        if (ric_is_override(unit, field)) {
            return true;
        }
    }

    return false;
}

/* A key may come several times, once for each scene or patch that had its say. */
const value *ric_lay_overrides(compiler *c, const definition *creature, const value *unit)
{
    const value *varied = ric_heritage_of(c, creature);

    FOR_EACH_ITEM (field, unit) {
        if (ric_is_override(unit, field)) {
            value *change = ric_empty_like(c, varied, 1);

            change->at = unit->at;
            change->label = unit->label;
            ric_add_item(change, field);
            varied = ric_merge(c, varied, change);
        }
    }

    return varied;
}

/* Null if it is past a limit. */
static definition *add_variant(compiler *c, const definition *scene, const value *unit, const value *placement)
{
    definition *creature = ric_find_definition(symbol_of(FIELD(unit, unit, creature)), &ric_creature_kind);
    definition_list *rows = &ric_definitions_of(c, &ric_creature_kind)->with_variants;
    const value *varied = ric_lay_overrides(c, creature, unit);

    if (rows->count == MAX_DEFINITIONS) {
        ric_refuse(c, ric_place_of(unit),
                   "with the units that override their keys, there are more than 65,535 creatures, the limit");
    } else if (c->node_count > MAX_NODES) {
        ric_refuse(c, ric_place_of(unit),
                   "with what its units inherit, the content has more than 20 million nodes, the limit");
    }

    if (c->refused) {
        return NULL;
    }

    definition *variant = NEW(c->memory, definition);

    PUSH(c->memory, rows, variant);
    *variant = (definition){.kind = &ric_creature_kind,
                            .id = ric_symbol_from(c, JOIN(c->memory, '/', scene->id->text, label_of(unit)->text)),
                            .at = ric_place_of(unit),
                            .value = varied,
                            .base = creature,
                            .owner = scene,
                            .placement = placement,
                            .number = (uint32_t)rows->count};
    ric_complete_definition(c, variant);

    if (HAS_FIELD(unit, creature, triggers) && FIELD(varied, creature, triggers) != NULL) {
        ric_add_owned(c, variant, FIELD(varied, creature, triggers));
    }

    return variant;
}

/* What is wrong with the creature has been reported, and its overrides would only echo that. */
static bool can_be_varied(const value *unit)
{
    const value *named = FIELD(unit, unit, creature);

    return named != NULL && !named->target->broken && !named->target->abstract;
}

/* An override may have been written for another creature, in the scene that this one extends. */
static void note_creature(compiler *c, size_t first_diagnostic, const definition *scene, const value *unit)
{
    const value *named = FIELD(unit, unit, creature);

    for (size_t i = first_diagnostic; i < c->diagnostics.kept.count; i++) {
        diagnostic *found = c->diagnostics.kept.items[i];
        place at = ric_place_of(named);

        if (found->note == NULL && (found->at.file != at.file || found->at.line != at.line)) {
            ric_add_note(c, found, at, "in scene '%s', '%s' is made from '%s'", scene->id->text, label_of(unit)->text,
                         symbol_of(named)->text);
        }
    }
}

static const value *vary_unit(compiler *c, const definition *scene, const value *unit)
{
    value *placement = ric_empty_like(c, unit, unit->count);
    size_t reported = c->diagnostics.kept.count;
    const definition *variant = can_be_varied(unit) ? add_variant(c, scene, unit, placement) : NULL;

    note_creature(c, reported, scene, unit);

    FOR_EACH_ITEM (field, unit) {
        if (variant != NULL && IS_KEY(field, unit, creature)) {
            value *turned = NEW(c->memory, value);

            *turned = *field;
            turned->target = variant;
            ric_add_item(placement, turned);
        } else if (!ric_is_override(unit, field)) {
            ric_add_item(placement, field);
        }
    }

    return placement;
}

/* Scenes that inherit a unit share its variant, unless it has triggers, which saves name by their scene. */
static const value *placement_of(compiler *c, const definition *scene, const value *unit)
{
    if (!has_overrides(unit) || c->refused) {
        return unit;
    }

    uint64_t identity = ric_hash_pair(ADDRESS_KEY(unit), ADDRESS_KEY(&ric_unit_record));
    const value *placement = ric_map_find(&c->loaded, identity).constant;

    if (placement == NULL || HAS_FIELD(unit, creature, triggers)) {
        placement = vary_unit(c, scene, unit);
        ric_map_slot(c->memory, &c->loaded, identity)->constant = placement;
    }

    return placement;
}

void ric_vary_creatures(compiler *c, definition *scene)
{
    const value *units = FIELD(scene->value, scene, units);
    bool varies = false;

    FOR_EACH_ITEM (unit, units) {
        varies = varies || has_overrides(unit);
    }

    if (!varies) {
        return;
    }

    value *placements = ric_empty_like(c, units, units->count);
    value *varied = ric_empty_like(c, scene->value, scene->value->count);

    FOR_EACH_ITEM (unit, units) {
        ric_add_item(placements, placement_of(c, scene, unit));
    }

    FOR_EACH_ITEM (field, scene->value) {
        ric_add_item(varied, field == units ? placements : field);
    }

    scene->value = varied;
}
