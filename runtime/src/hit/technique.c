/* Beginning and ending a technique.

   An implied stance holds while the technique is performed. Afterward the fighter takes the exit stance, or else goes
   back; an interrupted one always goes back. A guard and footwork hold until the next technique begins, which is what
   gives a feint its worth: following it from high to low is paid for in fatigue.

   Pairings judge the grip, the technique and the footwork together. A technique that brings no footwork is paired with
   the footwork that it starts from, so a game that moves and strikes on separate turns gets them too. */
#include "hit/factor.h"
#include "hit/fighter_state.h"

/* No stance fits as 0. */
static ric_id first_stance_that_fits(const ric_pack *pack, ric_span stances, ric_id body)
{
    const uint32_t *choices = &RIC_ROWS(pack, choices)[stances.first];

    for (uint32_t i = 0; RIC_HAS(BODIES) && i < stances.count; i++) {
        if (ric_stance_fits(pack, (ric_id)choices[i], body)) {
            return (ric_id)choices[i];
        }
    }

    return 0;
}

static bool is_a_choice(const ric_pack *pack, ric_span allowed, uint32_t id)
{
    const uint32_t *choices = &RIC_ROWS(pack, choices)[allowed.first];

    for (uint32_t i = 0; i < allowed.count; i++) {
        if (choices[i] == id) {
            return true;
        }
    }

    return allowed.count == 0;
}

static ric_error apply_pairings(const ric_pack *pack, ric_id grip, ric_id technique, ric_id footwork, ric_terms *terms)
{
    for (uint32_t id = 1; RIC_HAS(PAIRINGS) && id <= pack->counts[RIC_KIND_PAIRING]; id++) {
        const ric_pairing_row *pairing = &RIC_ROWS(pack, pairings)[id];

        if (!is_a_choice(pack, pairing->footwork, footwork) || !is_a_choice(pack, pairing->techniques, technique) ||
            !is_a_choice(pack, pairing->grips, grip)) {
            continue;
        }

        if (pairing->fit == RIC_FIT_FORBIDDEN) {
            terms->pairing = (ric_id)id;
            return RIC_ERROR_FORBIDDEN;
        }

        terms->pairing = terms->pairing != 0 ? terms->pairing : (ric_id)id;
        terms->accuracy = ric_scale_factor(terms->accuracy, pairing->accuracy);
        terms->damage = ric_scale_factor(terms->damage, pairing->damage);
        terms->fatigue += pairing->fatigue;
        terms->recovery += pairing->recovery;
    }

    return RIC_OK;
}

/* Raising a guard from none is free. */
static uint32_t cost_of_moving_guard(const ric_pack *pack, const ric_fighter *fighter, const ric_action_row *action)
{
    uint32_t from = RIC_ROWS(pack, actions)[fighter->technique].guard_band;
    uint32_t to = action->guard_band;

    if (from == 0 || to == 0) {
        return 0;
    }

    return (from > to ? from - to : to - from) * RIC_ROWS(pack, exchange_rules)->guard_move_fatigue;
}

ric_error ric_check_able(const ric_pack *pack, const ric_fighter *fighter, const ric_action_row *action, bool strikes)
{
    const ric_need_row *needs = &RIC_ROWS(pack, needs)[action->needs.first];

    if (fighter->down) {
        return RIC_ERROR_DOWN;
    }

    for (uint32_t i = 0; i < action->needs.count; i++) {
        if (!ric_has_usable(pack, fighter, needs[i].tag, needs[i].count)) {
            return RIC_ERROR_NEEDS_PART;
        }
    }

    if (!strikes) {
        return RIC_OK;
    }

    uint32_t grip = action->weapon != 0 ? RIC_ROWS(pack, weapons)[action->weapon].grip : fighter->grip;

    return ric_can_hold(pack, fighter, grip) ? RIC_OK : RIC_ERROR_CANNOT_HOLD;
}

/* The footwork that goes with a technique: the one given, else its own, else `otherwise`. */
static ric_id footwork_with(const ric_pack *pack, ric_id technique, ric_id footwork, ric_id otherwise)
{
    if (footwork != 0) {
        return footwork;
    }

    return RIC_ROWS(pack, actions)[technique].has_footwork ? technique : otherwise;
}

static ric_error find_terms(const ric_pack *pack, const ric_fighter *fighter, ric_id technique, ric_id footwork,
                            ric_terms *terms)
{
    const ric_action_row *action = &RIC_ROWS(pack, actions)[technique];
    const ric_action_row *step = &RIC_ROWS(pack, actions)[footwork];
    ric_error error = ric_check_able(pack, fighter, action, action->attacks);

    if (error == RIC_OK && footwork != 0) {
        error = ric_check_able(pack, fighter, step, false);
    }

    if (error == RIC_OK) {
        error = apply_pairings(pack, ric_grip_held(pack, fighter), technique,
                               footwork_with(pack, technique, footwork, fighter->footwork), terms);
    }

    if (error != RIC_OK) {
        return error;
    }

    uint32_t own_cost = terms->fatigue + action->fatigue + cost_of_moving_guard(pack, fighter, action);
    int64_t required = (int64_t)(action->when_exhausted ? 0 : own_cost) + (step->when_exhausted ? 0 : step->fatigue);

    terms->fatigue = own_cost + step->fatigue;
    return fighter->max_fatigue > 0 && required > 0 && required > fighter->fatigue ? RIC_ERROR_TIRED : RIC_OK;
}

ric_error ric_check_technique(const ric_pack *pack, const ric_fighter *fighter, ric_id technique, ric_id footwork,
                              ric_terms *terms)
{
    ric_id techniques = pack->counts[RIC_KIND_TECHNIQUE];
    ric_terms unwanted;

    terms = terms != NULL ? terms : &unwanted;
    *terms = (ric_terms){.accuracy = RIC_ONE, .damage = RIC_ONE};

    if (technique == 0 || technique > techniques || footwork > techniques || !ric_fighter_is_known(pack, fighter)) {
        return RIC_ERROR_BAD_ID;
    }

    return find_terms(pack, fighter, technique, footwork, terms);
}

ric_error ric_begin_technique(const ric_pack *pack, ric_fighter *fighter, ric_id technique, ric_id footwork,
                              ric_terms *terms)
{
    ric_terms unwanted;

    terms = terms != NULL ? terms : &unwanted;

    ric_error error = ric_check_technique(pack, fighter, technique, footwork, terms);

    if (error != RIC_OK) {
        return error;
    }

    ric_id implied = first_stance_that_fits(pack, RIC_ROWS(pack, actions)[technique].implied_stances, fighter->body);
    int64_t fatigue_left = (int64_t)fighter->fatigue - terms->fatigue;

    ric_interrupt_technique(fighter);
    fighter->fatigue = fatigue_left > 0 ? (int32_t)fatigue_left : 0;
    fighter->performing = true;
    fighter->technique = technique;
    fighter->footwork = footwork_with(pack, technique, footwork, 0);
    fighter->paired_accuracy = terms->accuracy;
    fighter->paired_damage = terms->damage;

    if (implied != 0) {
        fighter->prior_stance = fighter->stance;
        fighter->stance = implied;
    }

    return RIC_OK;
}

/* With no implied stance there is nothing to undo, so a fighter who was knocked flat meanwhile stays flat. */
static void stop_performing(ric_fighter *fighter)
{
    if (fighter->prior_stance != 0) {
        fighter->stance = fighter->prior_stance;
    }

    fighter->prior_stance = 0;
    fighter->performing = false;
    fighter->paired_accuracy = RIC_ONE;
    fighter->paired_damage = RIC_ONE;
}

void ric_finish_technique(const ric_pack *pack, ric_fighter *fighter)
{
    if (!fighter->performing || !ric_fighter_is_known(pack, fighter)) {
        return;
    }

    const ric_action_row *action = &RIC_ROWS(pack, actions)[fighter->technique];
    ric_id exit_stance = first_stance_that_fits(pack, action->exit_stances, fighter->body);

    stop_performing(fighter);

    if (exit_stance != 0) {
        fighter->stance = exit_stance;
    }

    if (action->guard_band == 0) {
        fighter->technique = 0;
    }
}

void ric_interrupt_technique(ric_fighter *fighter)
{
    stop_performing(fighter);
    fighter->technique = 0;
    fighter->footwork = 0;
}

const char *ric_pairing_reason(const ric_pack *pack, ric_id pairing)
{
    ric_id known = pairing <= pack->counts[RIC_KIND_PAIRING] ? pairing : 0;

    return RIC_ROWS(pack, hit_text) + RIC_ROWS(pack, pairings)[known].reason;
}
