/* A duel with no grid and no scene, told blow by blow. Give a number to see another one. */
#include "content.h"
#include "ricasso/fighter.h"

#include <stdio.h>
#include <stdlib.h>

static const ric_pack *const pack = &content_hit_pack;

static void narrate(const ric_result *result, ric_id body)
{
    static const char *const harms[] = {"does not hurt", "wounds", "disables", "severs"};

    if (result->end != RIC_END_HIT) {
        puts(result->end == RIC_END_BLOCKED ? "it is blocked." : "it misses.");
        return;
    }

    printf("it %s the %s", result->hooked ? "hooks behind" : "lands on", ric_part(pack, body, result->part).name);

    for (int i = 0; i < result->layer_count; i++) {
        const char *piece = ric_name(pack, RIC_KIND_ARMOR, result->layers[i].armor);

        if (result->layers[i].cover != RIC_COVER_ELSEWHERE) {
            printf(", %s the %s", result->layers[i].cover == RIC_COVER_MET ? "meets" : "bypasses", piece);
        }
    }

    printf(" and %s it (%u of %u)", harms[result->harm], (unsigned)result->damage, (unsigned)result->force);
    printf("%s%s.\n", result->organ != 0 ? ", reaching the " : "", ric_part(pack, body, result->organ).name);
}

int main(int argc, char **argv)
{
    const char *names[] = {"The raider", "The knight"};
    const ric_id weapons[] = {CONTENT_WEAPON_BEARDED_AXE, CONTENT_WEAPON_ARMING_SWORD};
    const ric_id attacks[][2] = {{CONTENT_TECHNIQUE_HOOK_THE_KNEE, CONTENT_TECHNIQUE_DOWNWARD_SLASH},
                                 {CONTENT_TECHNIQUE_THRUST, CONTENT_TECHNIQUE_DOWNWARD_SLASH}};
    ric_rng rng = ric_rng_seed(argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    RIC_FIGHTER_MEMORY(CONTENT_MAX_PARTS) memory[2];

    for (int i = 0; i < 2; i++) {
        ric_fighter_init(pack, &memory[i].fighter, sizeof memory[i], CONTENT_BODY_HUMANOID);
        ric_wield(pack, &memory[i].fighter, weapons[i]);
        ric_wear(pack, &memory[i].fighter, CONTENT_ARMOR_HAUBERK, 0);
        ric_wear(pack, &memory[i].fighter, i == 0 ? CONTENT_ARMOR_HELM : CONTENT_ARMOR_GREAVES, 0);
    }

    for (int turn = 0;; turn = 1 - turn) {
        ric_fighter *attacker = &memory[turn].fighter;
        ric_fighter *defender = &memory[1 - turn].fighter;
        ric_id attack = attacks[turn][ric_rng_below(&rng, 2)];
        ric_error refusal = ric_begin_technique(pack, attacker, attack, CONTENT_TECHNIQUE_STEP_IN, NULL);
        ric_result result;

        if (refusal != RIC_OK || ric_exchange(pack, attacker, defender, RIC_ANGLE_FRONTAL, &rng, &result) != RIC_OK) {
            printf("%s cannot go on: %s.\n", names[turn], ric_error_text(refusal));
            return 0;
        }

        printf("%s tries %s: ", names[turn], ric_name(pack, RIC_KIND_TECHNIQUE, attack));
        narrate(&result, defender->body);
        ric_finish_technique(pack, attacker);
        ric_begin_technique(pack, attacker, CONTENT_TECHNIQUE_HANGING_GUARD, 0, NULL);
    }
}
