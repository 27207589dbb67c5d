/* A technique checks its targets as it resolves, but its own effects may then move them or put them down. So a strike
   at a target checks the range and the sight again, and an attack that passes over the fallen does so here too. */
#include "world/strike.h"

#include "hit/fighter_state.h"
#include "world/blow.h"
#include "world/stage.h"
#include "world/target.h"
#include "world/trigger.h"
#include "world/unit.h"

/* The flags of the technique, if the strike is at one of its targets. */
static uint32_t flags_of_aim(const ric_world *world, const ric_deed *deed)
{
    return deed->effect->who == RIC_ROLE_TARGET ? ric_use_of(world, deed->view.technique)->flags : 0;
}

static ric_error check_strike(const ric_world *world, const ric_deed *deed, const ric_view *view)
{
    ric_unit attacker = view->roles[RIC_ROLE_USER];
    if (attacker == 0) {
        return RIC_OK;
    }

    /* A technique may take its own user off the stage and strike as it goes, but a trigger's carrier is simply gone. */
    if (view->technique == 0 && !ric_is_on_stage(world, attacker) && !world->units[attacker].fallen) {
        return RIC_ERROR_OFFSTAGE;
    }

    return world->progress.moved && (flags_of_aim(world, deed) & RIC_USE_TARGETS) ? ric_check_in_range(view) : RIC_OK;
}

static void follow_blow(ric_world *world, const ric_deed *deed, uint8_t end)
{
    ric_unit attacker = deed->view.roles[RIC_ROLE_USER];
    ric_unit defender = deed->unit;

    ric_note_on(world, defender)->struck = end;
    if (world->progress.struck != RIC_END_HIT) {
        world->progress.struck = end;
    }

    ric_raise(world, RIC_CUE_HIT, defender, attacker, end);
    if (end == RIC_END_HIT && attacker != 0) {
        ric_raise(world, RIC_CUE_HIT, attacker, defender, RIC_HIT_DEALT);
    }

    if (world->units[attacker].untils & RIC_UNTIL_STRIKE) {
        ric_end_statuses(world, attacker, 0, RIC_UNTIL_STRIKE);
    }
    if (end == RIC_END_HIT && (world->units[defender].untils & RIC_UNTIL_STRUCK)) {
        ric_end_statuses(world, defender, 0, RIC_UNTIL_STRUCK);
    }

    ric_notice_fall(world, defender, attacker == defender ? ric_culprit_of(deed) : attacker);
}

void ric_strike_unit(ric_world *world, const ric_deed *deed)
{
    ric_view view = deed->view;
    ric_unit attacker = view.roles[RIC_ROLE_USER];
    ric_unit defender = deed->unit;
    if (world->units[defender].fallen && (flags_of_aim(world, deed) & RIC_USE_SPARES_FALLEN)) {
        return;
    }

    view.roles[RIC_ROLE_TARGET] = defender;

    ric_blow blow;
    ric_error error = check_strike(world, deed, &view);
    if (error == RIC_OK) {
        error = ric_plan_unit_blow(&view, false, &blow);
    }
    if (error == RIC_OK && world->onlooker != NULL) {
        world->onlooker->see_blow(world->onlooker, &view, &blow);
    }

    ric_event *event = ric_emit(world, RIC_EVENT_STRIKE, attacker, view.technique);
    ric_dice dice = ric_dice_of(world);

    event->other = defender;
    if (error == RIC_OK) {
        error = ric_deal_blow(world->pack, &blow, ric_fighter_of(world, defender), &dice, &event->result);
    }
    if (error != RIC_OK) {
        event->type = RIC_EVENT_FAIL;
        event->reason = (uint8_t)error;
        return;
    }

    event->arc = (uint8_t)ric_arc_of_blow(&view);
    event->angle = (uint8_t)blow.attack.angle;
    follow_blow(world, deed, event->result.end);
}
