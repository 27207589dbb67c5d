/* Features are read off the finished tables rather than the YAML, so that what the compiler adds by itself, such as the
   strike of an attack, counts too. */
#include "pack/feature_rows.h"

#include "context/compiler.h"
#include "pack/features.h"

#include <string.h>

typedef struct needs {
    bool of[RIC_FEATURE_TOTAL];
} needs;

#define EFFECT_FEATURE(name, word, operand) [RIC_EFFECT_##name] = RIC_FEATURE_EFFECT_##name,
#define TEST_FEATURE(name, word, operand) [RIC_TEST_##name] = RIC_FEATURE_TEST_##name,
#define STAT_FEATURE(name, word, sum) [RIC_STAT_##name] = RIC_FEATURE_STAT_##name,
#define CUE_FEATURE(name, word, operand) [RIC_CUE_##name] = RIC_FEATURE_CUE_##name,

#define TEST_WORD(name, word, operand) [RIC_TEST_##name] = #word,

static const ric_feature effect_features[] = {RIC_EFFECTS(EFFECT_FEATURE)};
static const ric_feature test_features[] = {RIC_TESTS(TEST_FEATURE)};
static const ric_feature stat_features[] = {RIC_STATS(STAT_FEATURE)};
static const ric_feature cue_features[] = {RIC_CUES(CUE_FEATURE)};

static void note_way(needs *needed, uint32_t way)
{
    needed->of[RIC_FEATURE_FLIGHT] |= way == RIC_WAY_AWAY;
    needed->of[RIC_FEATURE_WANDERING] |= way == RIC_WAY_RANDOM;
    needed->of[RIC_FEATURE_FLANKING] |= way == RIC_WAY_AROUND || way == RIC_WAY_FRONT || way == RIC_WAY_FLANK ||
                                        way == RIC_WAY_BEHIND || way == RIC_WAY_ANGLE;
}

/* Their words all begin with it. */
static bool asks_about_blow(uint32_t op)
{
    static const char *const words[] = {RIC_TESTS(TEST_WORD)};

    return strncmp(words[op], "blow", strlen("blow")) == 0;
}

static void note_formulas(compiler *c, needs *needed)
{
    FOR_EACH_ROW (step, c, formulas) {
        needed->of[RIC_FEATURE_FORMULAS] = true;
        needed->of[RIC_FEATURE_BLOW_FACTS] |=
            step->op == RIC_FORMULA_FORCE || step->op == RIC_FORMULA_ABSORBED || step->op == RIC_FORMULA_DAMAGE;
    }
}

static void note_vocabulary(compiler *c, needs *needed)
{
    FOR_EACH_ROW (effect, c, effects) {
        needed->of[effect_features[effect->op]] = true;
        if (effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT) {
            note_way(needed, effect->id);
        }
    }

    FOR_EACH_ROW (test, c, tests) {
        needed->of[test_features[test->op]] = true;
        needed->of[RIC_FEATURE_BLOW_FACTS] |= asks_about_blow(test->op);
    }

    FOR_EACH_ROW (modifier, c, modifiers) {
        needed->of[stat_features[modifier->stat]] = true;
        needed->of[RIC_FEATURE_AURAS] |= modifier->aura != 0;
    }

    FOR_EACH_ROW (trigger, c, triggers) {
        needed->of[cue_features[trigger->cue]] = true;
        needed->of[RIC_FEATURE_DELAYS] |= trigger->after > 0;
    }
}

/* A game can give a unit any of these itself, so having one is enough. */
static void note_kinds(const compiler *c, needs *needed)
{
    const uint16_t *counts = c->pack.counts;

    needed->of[RIC_FEATURE_BODIES] = counts[RIC_KIND_BODY] > 0;
    needed->of[RIC_FEATURE_ARMOR] = counts[RIC_KIND_ARMOR] > 0;
    needed->of[RIC_FEATURE_PAIRINGS] = counts[RIC_KIND_PAIRING] > 0;
    needed->of[RIC_FEATURE_STATUSES] = counts[RIC_KIND_STATUS] > 0;
    needed->of[RIC_FEATURE_FORMATIONS] = counts[RIC_KIND_FORMATION] > 0;
}

static void note_ground(compiler *c, needs *needed)
{
    FOR_EACH_ROW (terrain, c, terrain) {
        const ric_factor *cover = terrain->cover;

        needed->of[RIC_FEATURE_ACTIVE_TERRAIN] |= terrain->effects.count > 0;
        needed->of[RIC_FEATURE_COSTS] |= terrain->cost > 1 || terrain->avoid > 0;
        needed->of[RIC_FEATURE_OPACITY] |= terrain->opaque != terrain->solid;
        needed->of[RIC_FEATURE_COVER] |= (cover[RIC_HEIGHT_LOW] | cover[RIC_HEIGHT_MID] | cover[RIC_HEIGHT_HIGH]) != 0;
    }

    FOR_EACH_ROW (scene, c, scenes) {
        needed->of[RIC_FEATURE_TURNS] |= scene->turns != RIC_TURNS_TOGETHER;
    }
}

static void note_units(compiler *c, needs *needed)
{
    FOR_EACH_ROW (creature, c, creatures) {
        needed->of[RIC_FEATURE_CARRIED_TRIGGERS] |= creature->triggers.count > 0;
        needed->of[RIC_FEATURE_OWN_MODIFIERS] |= creature->modifiers.count > 0;
        needed->of[RIC_FEATURE_SIZES] |= creature->size > 1;
    }

    FOR_EACH_ROW (status, c, statuses) {
        needed->of[RIC_FEATURE_CARRIED_TRIGGERS] |= status->triggers.count > 0;
    }

    FOR_EACH_ROW (attribute, c, attributes) {
        needed->of[RIC_FEATURE_BOUNDS] |= attribute->min != RIC_NOT_SET || attribute->max != RIC_NOT_SET;
    }

    FOR_EACH_ROW (team, c, teams) {
        needed->of[RIC_FEATURE_NEUTRALS] |= team->neutral != 0;
    }
}

static void note_techniques(compiler *c, needs *needed)
{
    FOR_EACH_ROW (use, c, uses) {
        needed->of[RIC_FEATURE_OWN_MODIFIERS] |= use->modifiers.count > 0;
        needed->of[RIC_FEATURE_PRICES] |= use->costs.count > 0;
        needed->of[RIC_FEATURE_COOLDOWNS] |= use->cooldown != 0;
        needed->of[RIC_FEATURE_AIMED_TERRAIN] |= use->terrains.count > 0;
        needed->of[RIC_FEATURE_INTERCEPTION] |= (use->flags & RIC_USE_INTERCEPTS) != 0;
    }

    FOR_EACH_ROW (step, c, behavior_steps) {
        needed->of[RIC_FEATURE_PREFERENCES] |= ric_is_formula(step->prefer);
        needed->of[RIC_FEATURE_CHOICES] |= step->form != RIC_STEP_FORM_PLAIN;
    }
}

static void note_equipment(compiler *c, needs *needed)
{
    FOR_EACH_ROW (piece, c, armor) {
        needed->of[RIC_FEATURE_DURABILITY] |= piece->durability > 0;
    }

    FOR_EACH_ROW (weapon, c, weapon_grants) {
        needed->of[RIC_FEATURE_GRANTS] |= weapon->statuses.count > 0;
    }

    FOR_EACH_ROW (piece, c, armor_grants) {
        needed->of[RIC_FEATURE_GRANTS] |= piece->statuses.count > 0;
    }
}

void ric_pack_features(compiler *c)
{
    uint8_t bits[(RIC_FEATURE_TOTAL + 7) / 8] = {0};
    needs needed = {0};

    note_kinds(c, &needed);
    note_vocabulary(c, &needed);
    note_formulas(c, &needed);
    note_ground(c, &needed);
    note_units(c, &needed);
    note_techniques(c, &needed);
    note_equipment(c, &needed);

    for (unsigned feature = 0; feature < RIC_FEATURE_TOTAL; feature++) {
        bits[feature / 8] |= (uint8_t)((unsigned)needed.of[feature] << (feature % 8));
    }

    c->builder->current = NULL;
    ric_table_label(c, RIC_TABLE_features, ric_table_append(c, RIC_TABLE_features, bits, sizeof bits), "features");
}
