/* What each effect on a unit does. */
#include "world/effect.h"

#include "world/attribute.h"
#include "world/equipment.h"
#include "world/grant.h"
#include "world/shape.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/strike.h"
#include "world/trigger.h"
#include "world/unit.h"
#include "world/walk.h"

static ric_event *report_amount(ric_world *world, const ric_deed *deed, ric_event_type type, int32_t amount)
{
    ric_event *event = ric_emit(world, type, deed->unit, deed->effect->id);
    event->other = deed->view.roles[RIC_ROLE_USER];
    event->amount = amount;

    return event;
}

static void do_add_health(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    int32_t change =
        ric_sum_within(fighter->health, ric_amount_of_deed(deed), 0, fighter->max_health) - fighter->health;

    if (change != 0) {
        ric_set_health(fighter, fighter->health + change);
        report_amount(world, deed, RIC_EVENT_HEALTH, change)->other = ric_culprit_of(deed);
        ric_notice_fall(world, deed->unit, ric_culprit_of(deed));
    }
}

/* What has been severed stays so. */
static void do_heal_wounds(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    uint32_t most = (uint32_t)ric_whole_of(&deed->view, deed->effect->amount, 0, UINT16_MAX);
    uint32_t total = 0;

    for (ric_id part = 1; part <= fighter->part_count; part++) {
        uint32_t wound = ric_wound_of_part(fighter, part);
        uint32_t healed = wound < most ? wound : most;

        if (healed > 0 && ric_state_of_part(fighter, part) != RIC_PART_MISSING) {
            ric_set_wound(world->pack, fighter, part, wound - healed);
            total += healed;
        }
    }

    if (total > 0) {
        report_amount(world, deed, RIC_EVENT_HEAL, (int32_t)total);
        ric_notice_equipment(world, deed->unit);
        ric_notice_fall(world, deed->unit, 0);
    }
}

static void do_add_fatigue(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    int32_t change =
        ric_sum_within(fighter->fatigue, ric_amount_of_deed(deed), 0, fighter->max_fatigue) - fighter->fatigue;

    if (change != 0) {
        fighter->fatigue += change;
        report_amount(world, deed, RIC_EVENT_FATIGUE, change);
    }
}

static void do_add_attribute(ric_world *world, const ric_deed *deed)
{
    int64_t value = (int64_t)ric_attributes_of(world, deed->unit)[deed->effect->id] + ric_amount_of_deed(deed);

    ric_change_attribute(world, deed->unit, deed->effect->id, value, deed->view.roles[RIC_ROLE_USER]);
}

static void do_set_attribute(ric_world *world, const ric_deed *deed)
{
    ric_change_attribute(world, deed->unit, deed->effect->id, ric_amount_of_deed(deed),
                         deed->view.roles[RIC_ROLE_USER]);
}

static void do_set_team(ric_world *world, const ric_deed *deed)
{
    ric_join_team(world, deed->unit, (ric_id)deed->effect->id, deed->view.roles[RIC_ROLE_USER]);
}

static void do_strike(ric_world *world, const ric_deed *deed)
{
    ric_strike_unit(world, deed);
}

/* The technique waits its turn behind the running job, since jobs never nest. Unless the effect aims it, it picks its
   own target, or if it has none to pick, goes by the running job's aim. */
static void do_use(ric_world *world, const ric_deed *deed)
{
    const ric_effect_row *effect = deed->effect;
    const ric_job *running = &world->progress.job;
    ric_job job = {.kind = RIC_JOB_USE, .user = deed->unit, .source = running->user};
    job.giver = deed->unit == running->user ? running->giver : 0;
    job.id = running->kind != RIC_JOB_TERRAIN ? running->id : 0;

    ric_anchor anchor;
    if (ric_is_aimed(effect)) {
        if (!ric_find_anchor(deed, &anchor)) {
            return;
        }

        job.order.target = anchor.unit;
        job.order.area = (ric_id)effect->area;
        job.order.square = anchor.area.from;
        job.order.at_square = anchor.unit == 0 && effect->area == 0;
    } else if (!(RIC_ROWS(world->pack, uses)[effect->id].flags & RIC_USE_TARGETS)) {
        job.order = running->order;
        job.order.target = job.order.target == deed->unit ? running->source : job.order.target;
    }

    job.order.technique = (ric_id)effect->id;
    ric_enqueue(world, &job, NULL);
}

static void do_move(ric_world *world, const ric_deed *deed)
{
    ric_take_steps(world, deed);
}

static void do_teleport(ric_world *world, const ric_deed *deed)
{
    ric_skip_squares(world, deed);
}

static void do_swap(ric_world *world, const ric_deed *deed)
{
    ric_skip_squares(world, deed);
}

static void do_turn(ric_world *world, const ric_deed *deed)
{
    ric_turn_unit(world, deed);
}

static void do_set_state(ric_world *world, const ric_deed *deed)
{
    ric_enter_state(world, deed->unit, (ric_id)deed->effect->id, ric_cause_of(deed));
}

/* A constant 0 means that nothing was said, but a formula that comes to 0 gives nothing. */
static void do_add_status(ric_world *world, const ric_deed *deed)
{
    const ric_effect_row *effect = deed->effect;
    ric_gift gift = {.status = (ric_id)effect->id,
                     .source = ric_cause_of(deed),
                     .beats = (uint32_t)ric_whole_of(&deed->view, effect->amount, 0, UINT16_MAX),
                     .stacks = (uint32_t)ric_whole_of(&deed->view, effect->count, 0, RIC_MAX_STACKS)};

    if ((gift.beats > 0 || effect->amount == 0) && (gift.stacks > 0 || effect->count == 0)) {
        ric_gain_status(world, deed->unit, &gift);
    }
}

static void do_remove_status(ric_world *world, const ric_deed *deed)
{
    ric_number count = deed->effect->count;
    int32_t stacks = count != 0 ? ric_whole_of(&deed->view, count, 0, RIC_MAX_STACKS) : RIC_MAX_STACKS;

    ric_shed_stacks(world, deed->unit, (ric_id)deed->effect->id, (uint32_t)stacks);
}

static void do_wield(ric_world *world, const ric_deed *deed)
{
    ric_change_weapon(world, deed, (ric_id)deed->effect->id);
}

static void do_disarm(ric_world *world, const ric_deed *deed)
{
    ric_change_weapon(world, deed, 0);
}

static void do_wear(ric_world *world, const ric_deed *deed)
{
    ric_put_armor_on(world, deed);
}

static void do_take_off(ric_world *world, const ric_deed *deed)
{
    ric_take_armor_off(world, deed);
}

static void do_set_stance(ric_world *world, const ric_deed *deed)
{
    ric_take_stance(world, deed);
}

static void do_wound(ric_world *world, const ric_deed *deed)
{
    ric_wound_unit(world, deed);
}

static void do_become(ric_world *world, const ric_deed *deed)
{
    ric_become(world, deed->unit, (ric_id)deed->effect->id, ric_cause_of(deed));
}

static void do_interrupt(ric_world *world, const ric_deed *deed)
{
    ric_interrupt_unit(world, deed->unit);
}

static void do_remove(ric_world *world, const ric_deed *deed)
{
    ric_leave_stage(world, deed->unit);
}

void ric_affect_unit(ric_world *world, const ric_deed *deed)
{
    switch (deed->effect->op) {
        RIC_UNIT_EFFECTS(RIC_CALL_HANDLER)
    }
}
