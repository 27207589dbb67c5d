#include "run.h"

#include "analysis/judge/plan.h"

/* A row of a sweep is other content than the text's. */
static const char *apply_assignment(studio_call *call)
{
    const char *assignment = request_text(call, "set");

    if (assignment == NULL) {
        return NULL;
    }

    call->c = ric_compiler_like(call->memory, call->c);
    ric_add_assignment(call->c, "--set", assignment);
    ric_run_stages(call->c);
    return first_error(call->c);
}

static const char *choose_subject(studio_call *call, play_plan *plan)
{
    bool is_test = request_text(call, "test") != NULL;
    const definition *subject = NULL;
    const char *fault = is_test ? request_definition(call, "test", &ric_test_kind, &subject)
                                : request_definition(call, "scene", &ric_scene_kind, &subject);

    if (fault == NULL && is_test) {
        *plan = ric_plan_of_test(call->c, subject);
    } else if (fault == NULL) {
        *plan = (play_plan){.pack = &call->c->pack,
                            .scene = (ric_id)subject->number,
                            .seed = DEFAULT_SEED,
                            .beats = DEFAULT_BEATS,
                            .journey = !request_flag(call, "one-scene")};
    }

    return fault;
}

const char *plan_run(studio_call *call, run *planned)
{
    const definition *team = NULL;
    const char *fault = apply_assignment(call);

    fault = fault != NULL ? fault : choose_subject(call, &planned->plan);

    uint64_t beats = planned->plan.beats;

    fault = fault != NULL ? fault : request_number(call, "seed", 0, UINT64_MAX, &planned->plan.seed);
    fault = fault != NULL ? fault : request_number(call, "beats", 0, MAX_BEATS, &beats);
    planned->plan.beats = (uint32_t)beats;

    if (fault != NULL || request_text(call, "player") == NULL) {
        return fault;
    }

    fault = request_definition(call, "player", &ric_team_kind, &team);

    if (fault == NULL) {
        planned->hand = (player){call->memory, (ric_id)team->number, .orders = request_list(call, "orders")};
        planned->plan.steer = steer_by_orders;
        planned->plan.steering = &planned->hand;
    }

    return fault;
}
