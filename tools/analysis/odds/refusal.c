#include "analysis/odds/refusal.h"

#include "hit/fighter_state.h"

typedef RIC_FIGHTER_MEMORY(RIC_MAX_PARTS) any_fighter;

static refusal begin(const ric_pack *pack, ric_fighter *fighter, ric_id technique, ric_id footwork)
{
    ric_terms terms;
    ric_error error = ric_begin_technique(pack, fighter, technique, footwork, &terms);

    return (refusal){error, technique, fighter->body, terms.pairing};
}

refusal ric_refusal_of_defender(const ric_pack *pack, const ric_defender *posed)
{
    any_fighter defender;

    if (posed->technique == 0 && posed->footwork == 0) {
        return (refusal){.error = RIC_OK};
    }

    (void)ric_fighter_init(pack, &defender.fighter, sizeof defender, posed->body);
    defender.fighter.grip = posed->grip;

    if (posed->technique == 0) {
        return begin(pack, &defender.fighter, posed->footwork, 0);
    }

    refusal refused = begin(pack, &defender.fighter, posed->technique, posed->footwork);

    if (refused.error == RIC_ERROR_NEEDS_PART &&
        ric_check_technique(pack, &defender.fighter, posed->technique, 0, NULL) != RIC_ERROR_NEEDS_PART) {
        refused.technique = posed->footwork;
    }

    return refused;
}

refusal ric_refusal_of_attack(const ric_pack *pack, ric_attack attack, ric_id weapon, ric_id grip, ric_blow *blow)
{
    any_fighter attacker;

    if (attack.technique == 0) {
        ric_describe_blow(pack, attack, weapon, blow);
        return (refusal){.error = RIC_OK};
    }

    /* Any body that has the parts gives the same answer. */
    for (uint32_t body = 0; body <= ric_count(pack, RIC_KIND_BODY); body++) {
        (void)ric_fighter_init(pack, &attacker.fighter, sizeof attacker, (ric_id)body);
        (void)ric_wield(pack, &attacker.fighter, weapon);
        attacker.fighter.grip = grip != 0 ? grip : attacker.fighter.grip;

        refusal refused = begin(pack, &attacker.fighter, attack.technique, 0);

        if (refused.error == RIC_OK) {
            refused.error = ric_plan_blow(pack, &attacker.fighter, 0, attack.angle, RIC_ANGLE_NONE, blow);
        }

        if (refused.error != RIC_ERROR_NEEDS_PART) {
            return refused;
        }
    }

    return (refusal){.error = RIC_ERROR_NEEDS_PART, .technique = attack.technique};
}

const char *ric_describe_refusal(arena *memory, const ric_pack *pack, const char *who, refusal refused)
{
    const char *technique = ric_id_text(pack, RIC_KIND_TECHNIQUE, refused.technique);

    if (refused.error == RIC_OK) {
        return NULL;
    }

    if (refused.error == RIC_ERROR_FORBIDDEN) {
        const char *reason = ric_pairing_reason(pack, refused.pairing);

        return ric_arena_format(memory, "the %s's '%s' is forbidden by pairing '%s'%s%s", who, technique,
                                ric_id_text(pack, RIC_KIND_PAIRING, refused.pairing), *reason != '\0' ? ": " : "",
                                reason);
    }

    if (refused.error == RIC_ERROR_NEEDS_PART && refused.body == 0) {
        return ric_arena_format(memory, "the %s's '%s' needs parts that no body has", who, technique);
    }

    if (refused.error == RIC_ERROR_NEEDS_PART) {
        return ric_arena_format(memory, "the %s's '%s' needs a part that body '%s' lacks", who, technique,
                                ric_id_text(pack, RIC_KIND_BODY, refused.body));
    }

    return ric_arena_format(memory, "the %s cannot use '%s': %s", who, technique, ric_error_text(refused.error));
}
