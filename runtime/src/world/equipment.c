/* Each does nothing, and has no event, if it would change nothing or does not suit the unit's body. */
#include "world/equipment.h"

#include "hit/fighter_state.h"
#include "world/event.h"
#include "world/formula.h"
#include "world/grant.h"
#include "world/unit.h"

static void report_change(ric_world *world, const ric_deed *deed, ric_event_type type, uint32_t id)
{
    ric_emit(world, type, deed->unit, id)->other = ric_cause_of(deed);
    ric_notice_equipment(world, deed->unit);
}

void ric_change_weapon(ric_world *world, const ric_deed *deed, ric_id weapon)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    ric_id before = fighter->weapon;

    if (before != weapon) {
        ric_wield(world->pack, fighter, weapon);
        report_change(world, deed, weapon != 0 ? RIC_EVENT_WIELD : RIC_EVENT_DISARM, weapon != 0 ? weapon : before);
    }
}

void ric_put_armor_on(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    ric_id armor = (ric_id)deed->effect->id;

    if (!ric_wears(fighter, armor) && ric_wear(world->pack, fighter, armor, 0) == RIC_OK) {
        report_change(world, deed, RIC_EVENT_WEAR, armor);
    }
}

void ric_take_armor_off(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    ric_id armor = (ric_id)deed->effect->id;

    if (ric_wears(fighter, armor)) {
        ric_take_off(fighter, armor);
        report_change(world, deed, RIC_EVENT_TAKE_OFF, armor);
    }
}

/* One that is knocked flat in the middle of a technique stays flat, and does not go back to how it stood. */
void ric_take_stance(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    ric_id stance = (ric_id)deed->effect->id;
    if (fighter->body == 0 || !ric_stance_fits(world->pack, stance, fighter->body)) {
        return;
    }

    fighter->prior_stance = 0;
    if (fighter->stance != stance) {
        fighter->stance = stance;
        report_change(world, deed, RIC_EVENT_STANCE, stance);
    }
}

/* The nth of the parts that are selected and still there, from 0; or with too large an n, how many there are. */
static uint32_t nth_selected_part(const ric_pack *pack, const ric_fighter *fighter, uint32_t selector, uint32_t n)
{
    uint32_t count = 0;

    for (uint32_t part = 1; part <= fighter->part_count; part++) {
        if (ric_selects(pack, &RIC_ROWS(pack, selectors)[selector], ric_body_of(pack, fighter), part) &&
            !ric_in_set(ric_missing_parts(fighter), part) && count++ == n) {
            return part;
        }
    }

    return count;
}

void ric_wound_unit(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    uint32_t count = nth_selected_part(world->pack, fighter, deed->effect->id, UINT32_MAX);
    int32_t damage = ric_whole_of(&deed->view, deed->effect->amount, 0, RIC_MOST_WHOLE);
    if (count == 0 || damage <= 0) {
        return;
    }

    ric_dice dice = ric_dice_of(world);
    ric_blow blow = {.damage_type = (ric_id)deed->effect->damage_type};
    ric_event *event = ric_emit(world, RIC_EVENT_WOUND, deed->unit, 0);

    event->other = ric_culprit_of(deed);
    event->amount = damage;
    event->body = fighter->body;
    event->result.end = RIC_END_HIT;
    event->result.part =
        (ric_id)nth_selected_part(world->pack, fighter, deed->effect->id, ric_choose_below(&dice, count));
    event->result.force = (uint32_t)damage;
    event->result.damage = (uint32_t)damage;

    ric_take_damage(world->pack, &blow, fighter, &dice, &event->result);
    ric_notice_equipment(world, deed->unit);
    ric_notice_fall(world, deed->unit, ric_culprit_of(deed));
}
