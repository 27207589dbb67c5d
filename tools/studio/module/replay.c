/* The replay of a run or of a witness, and who then waits for an order. */
#include "analysis/report/recorder.h"
#include "forecast.h"
#include "run.h"

enum {
    REPLAY_BYTES = 4000000
};

static void write_option(studio_call *call, const ric_option *one)
{
    const definition_list *techniques = &ric_definitions_of(call->c, &ric_technique_kind)->concrete;

    ric_json_object(&call->json, NULL);
    ric_write_identity(&call->json, call->c, techniques->items[one->technique - 1]);
    ric_json_bool(&call->json, "isAimed", one->aim != RIC_AIM_NOTHING);
    ric_json_text(&call->json, "refusal", one->refusal != RIC_OK ? ric_error_text(one->refusal) : NULL);
    ric_json_unsigned(&call->json, "beats", one->beats);
    ric_json_unsigned(&call->json, "fatigue", one->fatigue);
    ric_json_end_object(&call->json);
}

static void write_actor(studio_call *call, ric_world *world, ric_unit unit)
{
    uint32_t count = ric_unit_options(world, unit, NULL, 0);
    ric_option *options = NEW_ARRAY(call->memory, ric_option, count + 1);

    ric_unit_options(world, unit, options, count);
    ric_json_object(&call->json, NULL);
    ric_json_text(&call->json, "id", spell_unit(call->memory, world, unit));
    ric_json_unsigned(&call->json, "number", unit);
    write_unit_name(call, "name", world, unit);
    ric_json_array(&call->json, "options");

    for (uint32_t i = 0; i < count; i++) {
        write_option(call, &options[i]);
    }

    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
}

/* The one whom the world asked for comes first. */
static void write_prompt(studio_call *call, ric_world *world, const player *hand)
{
    ric_json_unsigned(&call->json, "given", hand->given);
    ric_json_text(&call->json, "refusal", hand->refusal);
    ric_json_array(&call->json, "actors");

    if (hand->asked != 0) {
        write_actor(call, world, hand->asked);
    }

    for (ric_unit unit = 1; hand->asked != 0 && unit <= ric_world_describe(world).last_unit; unit++) {
        if (unit != hand->asked && ric_unit_is_awaited(world, unit)) {
            write_actor(call, world, unit);
        }
    }

    ric_json_end_array(&call->json);
}

static const char *record_witness(studio_call *call, recorder *tape, const char *text)
{
    witness proof = {0};
    const char *fault = ric_read_witness(call->memory, &call->c->pack, text, &proof);

    fault = fault != NULL ? fault : ric_record_witness(tape, &proof, REPLAY_BYTES);
    return fault != NULL ? ric_arena_format(call->memory, "the witness does not fit this content: %s", fault) : NULL;
}

STUDIO_CALL(replay)
{
    const char *witness_text = request_text(call, "witness");
    run planned = {0};
    recorder tape;
    const char *fault = plan_run(call, &planned);

    if (fault != NULL) {
        return fault;
    }

    ric_json_object(&call->json, NULL);
    ric_start_recorder(&tape, call->c, &call->json);

    if (witness_text != NULL) {
        fault = record_witness(call, &tape, witness_text);
    } else {
        ric_record_journey(&tape, &planned.plan, REPLAY_BYTES);
    }

    ric_write_glossary(&tape);
    write_prompt(call, tape.played.world, &planned.hand);
    ric_json_end_object(&call->json);
    return fault;
}
