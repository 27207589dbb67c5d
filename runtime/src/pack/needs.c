/* Features are read off the finished tables rather than the YAML, so that what the compiler adds by itself, such as the
   strike of an attack, counts too. */
#include "pack/needs.h"

#include "pack/mem.h"
#include "pack/words.h"

/* Loops over the rows of a table, but for row 0. */
#define FOR_EACH_ROW(row, pack, table)                              \
    for (const ric_row_of_##table *row = RIC_ROWS(pack, table) + 1; \
         row < RIC_ROWS(pack, table) + RIC_LENGTH(pack, table); row++)

typedef struct needs {
    bool of[RIC_FEATURE_TOTAL];
} needs;

#define EFFECT_FEATURE(name, word, operand) [RIC_EFFECT_##name] = RIC_FEATURE_EFFECT_##name,
#define TEST_FEATURE(name, word, operand) [RIC_TEST_##name] = RIC_FEATURE_TEST_##name,
#define STAT_FEATURE(name, word, sum) [RIC_STAT_##name] = RIC_FEATURE_STAT_##name,
#define CUE_FEATURE(name, word, operand) [RIC_CUE_##name] = RIC_FEATURE_CUE_##name,

#define TEST_WORD(name, word, operand) #word "\0"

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

/* The words of the tests of a blow all begin with it. */
static void note_blow_tests(needs *needed)
{
    const char *word = RIC_TESTS(TEST_WORD);

    for (int op = 0; op < RIC_TEST_TOTAL; op++) {
        needed->of[RIC_FEATURE_BLOW_FACTS] |= needed->of[test_features[op]] && memcmp(word, "blow", 4) == 0;
        word = ric_nth_word(word, 1);
    }
}

static void note_formulas(const ric_pack *pack, needs *needed)
{
    FOR_EACH_ROW (step, pack, formulas) {
        needed->of[RIC_FEATURE_FORMULAS] = true;
        needed->of[RIC_FEATURE_BLOW_FACTS] |=
            step->op == RIC_FORMULA_FORCE || step->op == RIC_FORMULA_ABSORBED || step->op == RIC_FORMULA_DAMAGE;
    }
}

static void note_vocabulary(const ric_pack *pack, needs *needed)
{
    FOR_EACH_ROW (effect, pack, effects) {
        needed->of[effect_features[effect->op]] = true;
        if (effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT) {
            note_way(needed, effect->id);
        }
    }

    FOR_EACH_ROW (test, pack, tests) {
        needed->of[test_features[test->op]] = true;
    }

    FOR_EACH_ROW (modifier, pack, modifiers) {
        needed->of[stat_features[modifier->stat]] = true;
        needed->of[RIC_FEATURE_AURAS] |= modifier->aura != 0;
    }

    FOR_EACH_ROW (trigger, pack, triggers) {
        needed->of[cue_features[trigger->cue]] = true;
        needed->of[RIC_FEATURE_DELAYS] |= trigger->after > 0;
    }
}

/* A game can give a unit any of these itself, so having one is enough. */
static void note_kinds(const ric_pack *pack, needs *needed)
{
    const uint16_t *counts = pack->counts;

    needed->of[RIC_FEATURE_BODIES] = counts[RIC_KIND_BODY] > 0;
    needed->of[RIC_FEATURE_ARMOR] = counts[RIC_KIND_ARMOR] > 0;
    needed->of[RIC_FEATURE_PAIRINGS] = counts[RIC_KIND_PAIRING] > 0;
    needed->of[RIC_FEATURE_STATUSES] = counts[RIC_KIND_STATUS] > 0;
    needed->of[RIC_FEATURE_FORMATIONS] = counts[RIC_KIND_FORMATION] > 0;
}

static void note_ground(const ric_pack *pack, needs *needed)
{
    FOR_EACH_ROW (terrain, pack, terrain) {
        const ric_factor *cover = terrain->cover;

        needed->of[RIC_FEATURE_ACTIVE_TERRAIN] |= terrain->effects.count > 0;
        needed->of[RIC_FEATURE_COSTS] |= terrain->cost > 1 || terrain->avoid > 0;
        needed->of[RIC_FEATURE_OPACITY] |= terrain->opaque != terrain->solid;
        needed->of[RIC_FEATURE_COVER] |= (cover[RIC_HEIGHT_LOW] | cover[RIC_HEIGHT_MID] | cover[RIC_HEIGHT_HIGH]) != 0;
    }

    FOR_EACH_ROW (scene, pack, scenes) {
        needed->of[RIC_FEATURE_TURNS] |= scene->turns != RIC_TURNS_TOGETHER;
    }
}

static void note_units(const ric_pack *pack, needs *needed)
{
    FOR_EACH_ROW (creature, pack, creatures) {
        needed->of[RIC_FEATURE_CARRIED_TRIGGERS] |= creature->triggers.count > 0;
        needed->of[RIC_FEATURE_OWN_MODIFIERS] |= creature->modifiers.count > 0;
        needed->of[RIC_FEATURE_SIZES] |= creature->size > 1;
    }

    FOR_EACH_ROW (status, pack, statuses) {
        needed->of[RIC_FEATURE_CARRIED_TRIGGERS] |= status->triggers.count > 0;
    }

    FOR_EACH_ROW (attribute, pack, attributes) {
        needed->of[RIC_FEATURE_BOUNDS] |= attribute->min != RIC_NOT_SET || attribute->max != RIC_NOT_SET;
    }

    FOR_EACH_ROW (team, pack, teams) {
        needed->of[RIC_FEATURE_NEUTRALS] |= team->neutral != 0;
    }
}

static void note_techniques(const ric_pack *pack, needs *needed)
{
    FOR_EACH_ROW (use, pack, uses) {
        needed->of[RIC_FEATURE_OWN_MODIFIERS] |= use->modifiers.count > 0;
        needed->of[RIC_FEATURE_PRICES] |= use->costs.count > 0;
        needed->of[RIC_FEATURE_COOLDOWNS] |= use->cooldown != 0;
        needed->of[RIC_FEATURE_AIMED_TERRAIN] |= use->terrains.count > 0;
        needed->of[RIC_FEATURE_INTERCEPTION] |= (use->flags & RIC_USE_INTERCEPTS) != 0;
    }

    FOR_EACH_ROW (step, pack, behavior_steps) {
        needed->of[RIC_FEATURE_PREFERENCES] |= ric_is_formula(step->prefer);
        needed->of[RIC_FEATURE_CHOICES] |= step->form != RIC_STEP_FORM_PLAIN;
    }
}

static void note_equipment(const ric_pack *pack, needs *needed)
{
    FOR_EACH_ROW (piece, pack, armor) {
        needed->of[RIC_FEATURE_DURABILITY] |= piece->durability > 0;
    }

    FOR_EACH_ROW (weapon, pack, weapon_grants) {
        needed->of[RIC_FEATURE_GRANTS] |= weapon->statuses.count > 0;
    }

    FOR_EACH_ROW (piece, pack, armor_grants) {
        needed->of[RIC_FEATURE_GRANTS] |= piece->statuses.count > 0;
    }
}

ric_feature_bits ric_find_needs(const ric_pack *pack)
{
    ric_feature_bits bits = {{0}};
    needs needed = {{false}};

    note_kinds(pack, &needed);
    note_vocabulary(pack, &needed);
    note_formulas(pack, &needed);
    note_ground(pack, &needed);
    note_units(pack, &needed);
    note_techniques(pack, &needed);
    note_equipment(pack, &needed);
    note_blow_tests(&needed);

    for (unsigned feature = 0; feature < RIC_FEATURE_TOTAL; feature++) {
        bits.bytes[feature / 8] |= (uint8_t)((unsigned)needed.of[feature] << (feature % 8));
    }

    return bits;
}
