/* What `ricasso solve` prints as JSON, and its witnesses. */
#include "analysis/solve/solve.h"
#include "analysis/names.h"
#include "progress.h"

/* At 2 KB each, these fit in the module's memory. */
enum {
    MOST_STATES = 400000
};

typedef struct watched_solution {
    solution found;
    studio_call *call;
} watched_solution;

static bool count_states(void *context, uint64_t states)
{
    const watched_solution *watched = context;

    count_progress(watched->call, states, watched->found.most_states);
    return true;
}

static void write_witness(studio_call *call, const char *name, const witness *shown)
{
    buffer text = {.memory = call->memory};

    ric_write_witness(&text, &call->c->pack, shown);
    ric_json_text(&call->json, name, ric_buffer_text(&text));
}

static void write_solution(studio_call *call, const solution *found)
{
    buffer text = {.memory = call->memory};

    ric_write_solution_json(&text, found);
    ric_json_object(&call->json, NULL);
    ric_json_literal(&call->json, "solution", ric_buffer_text(&text));

    if (found->is_winnable) {
        write_witness(call, "victory", &found->victory);
    }

    if (found->stuck == PROVED_TRUE) {
        write_witness(call, "lockUp", &found->lock_up);
    }

    ric_json_end_object(&call->json);
}

STUDIO_CALL(solve)
{
    const definition *scene = NULL;
    const definition *team = NULL;
    uint64_t beats = DEFAULT_SOLVE_BEATS;
    uint64_t states = MOST_STATES;
    const char *fault = request_definition(call, "scene", &ric_scene_kind, &scene);

    fault = fault != NULL ? fault : ric_find_named(call->c, request_text(call, "player"), &ric_team_kind, &team);
    fault = fault != NULL ? fault : request_number(call, "beats", 0, MAX_BEATS, &beats);
    fault = fault != NULL ? fault : request_number(call, "states", 1, MOST_STATES, &states);

    if (fault != NULL) {
        return fault;
    }

    watched_solution watched = {
        .found = {.pack = &call->c->pack,
                  .scene = ric_id_of(scene),
                  .player = ric_id_of(team),
                  .beats = (uint32_t)beats,
                  .most_states = (uint32_t)states,
                  .keep_going = count_states,
                  .context = &watched},
        .call = call,
    };

    fault = ric_solve(call->memory, &watched.found);

    if (fault == NULL) {
        write_solution(call, &watched.found);
    }

    return fault;
}
