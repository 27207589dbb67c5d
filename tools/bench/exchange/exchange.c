/* Strikes a knight in three layers of armor, for `count_instructions` to measure. It prints how many blows it made.

   "guarded" and "open" are whole fights against a knight with a guard and with none: blows can miss, and wounds build
   up until the knight falls. In "lands", the costliest case, no blow misses and the knight is restored after each. */
#include "content.h"
#include "ricasso/fighter.h"

#include <stdio.h>
#include <string.h>

enum {
    BLOWS = 100000
};

typedef RIC_FIGHTER_MEMORY(CONTENT_MAX_PARTS) fighter_memory;

static const ric_pack *const pack = &content_hit_pack;

static void arm(fighter_memory *memory, ric_id weapon)
{
    ric_fighter *fighter = &memory->fighter;

    ric_fighter_init(pack, fighter, sizeof *memory, CONTENT_BODY_HUMANOID);
    ric_wield(pack, fighter, weapon);
    ric_wear(pack, fighter, CONTENT_ARMOR_HAUBERK, 0);
    ric_wear(pack, fighter, CONTENT_ARMOR_CUIRASS, 0);
    ric_wear(pack, fighter, CONTENT_ARMOR_SHIELD, 0);
    fighter->max_health = 40;
    ric_set_health(fighter, 40);
}

static ric_error land(const ric_fighter *attacker, ric_fighter *defender, ric_angle angle, ric_rng *rng,
                      ric_result *result)
{
    ric_blow blow;
    ric_error error = ric_plan_blow(pack, attacker, 0, angle, RIC_ANGLE_NONE, &blow);

    blow.accuracy = RIC_ONE;
    return error != RIC_OK ? error : ric_strike(pack, &blow, defender, rng, result);
}

int main(int argc, char **argv)
{
    const ric_id attacks[] = {CONTENT_TECHNIQUE_THRUST, CONTENT_TECHNIQUE_DOWNWARD_SLASH, CONTENT_TECHNIQUE_WILD_SWING,
                              CONTENT_TECHNIQUE_HOOK_THE_KNEE};
    const char *name = argc > 1 ? argv[1] : "open";
    bool fights = strcmp(name, "lands") != 0;
    ric_id pose = strcmp(name, "guarded") == 0 ? CONTENT_TECHNIQUE_MIDDLE_GUARD : CONTENT_TECHNIQUE_STEP_IN;
    ric_rng rng = ric_rng_seed(1);
    fighter_memory raider;
    fighter_memory fresh;

    arm(&raider, CONTENT_WEAPON_BEARDED_AXE);
    arm(&fresh, CONTENT_WEAPON_ARMING_SWORD);
    ric_begin_technique(pack, &fresh.fighter, pose, 0, NULL);

    fighter_memory knight = fresh;
    int hits = 0;

    for (int i = 0; i < BLOWS; i++) {
        ric_angle angle = (ric_angle)(RIC_ANGLE_FRONTAL + i / 4 % (RIC_ANGLE_COUNT - 1));
        ric_result result;

        ric_begin_technique(pack, &raider.fighter, attacks[i % 4], 0, NULL);

        ric_error error = fights ? ric_exchange(pack, &raider.fighter, &knight.fighter, angle, &rng, &result)
                                 : land(&raider.fighter, &knight.fighter, angle, &rng, &result);

        if (error != RIC_OK) {
            (void)fprintf(stderr, "blow %d: %s\n", i, ric_error_text(error));
            return 1;
        }

        hits += result.end == RIC_END_HIT;

        if (!fights || knight.fighter.down) {
            knight = fresh;
        }
    }

    /* Blows that never land would be cheap, and would measure nothing. */
    if (hits < BLOWS / 4) {
        (void)fprintf(stderr, "only %d of %d blows landed\n", hits, BLOWS);
        return 1;
    }

    printf("%d\n", BLOWS);
    return 0;
}
