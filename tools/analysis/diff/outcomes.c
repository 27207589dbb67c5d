/* Finds the scenes that end differently, by playing each in both versions. Almost any edit deals the dice afresh, so a
   rate has moved only if chance alone would seldom move it that far. */
#include "analysis/diff/diff.h"
#include "analysis/play/playback.h"

#include <math.h>
#include <string.h>

/* Standard errors. Chance passes this about once in a thousand rates. */
#define BEYOND_CHANCE 3.3

typedef ARRAY(outcome_finding) tally;

/* An outcome as the newer version calls it, without its scene. */
static const char *ending_of(const comparison *found, int version, const playback *played)
{
    if (played->error.type == EVENT_ERROR) {
        return "(error)";
    }

    if (played->outcome == 0) {
        return played->timed_out ? "(timeout)" : "(next scene)";
    }

    const kind *outcomes = ric_kind_of_runtime(RIC_KIND_OUTCOME);
    const definition *outcome =
        ric_definitions_of(found->versions[version], outcomes)->concrete.items[played->outcome - 1];

    if (version == OLDER && ric_counterpart(found, outcome) != NULL) {
        outcome = ric_counterpart(found, outcome);
    }

    return strchr(outcome->id->text, '/') + 1;
}

static outcome_finding *entry_for(const comparison *found, tally *endings, const definition *scene, const char *ending)
{
    for (size_t i = 0; i < endings->count; i++) {
        if (strcmp(endings->items[i].ending, ending) == 0) {
            return &endings->items[i];
        }
    }

    PUSH(found->memory, endings, ((outcome_finding){scene, .ending = ending}));
    return &endings->items[endings->count - 1];
}

static bool has_moved(const comparison *found, const uint32_t *runs)
{
    double move = fabs((double)runs[NEWER] - runs[OLDER]) / found->seeds;
    double pooled = ((double)runs[NEWER] + runs[OLDER]) / (2.0 * found->seeds);

    return move * RIC_CERTAIN >= found->threshold &&
           move > BEYOND_CHANCE * sqrt(2 * pooled * (1 - pooled) / found->seeds);
}

static void compare_scene(comparison *found, playback *played, const definition *scene)
{
    tally endings = {0};

    for (int version = OLDER; version <= NEWER; version++) {
        const definition *own = version == OLDER ? ric_counterpart(found, scene) : scene;
        play_plan plan = {
            .pack = &found->versions[version]->pack, .scene = (ric_id)own->number, .beats = DEFAULT_BEATS};

        for (plan.seed = 1; plan.seed <= found->seeds; plan.seed++) {
            ric_play_scene(played, &plan, &(listener){0});
            entry_for(found, &endings, scene, ending_of(found, version, played))->runs[version]++;
        }
    }

    for (size_t i = 0; i < endings.count; i++) {
        if (has_moved(found, endings.items[i].runs)) {
            PUSH(found->memory, &found->outcomes, endings.items[i]);
        }
    }
}

void ric_compare_outcomes(comparison *found)
{
    playback played = {.memory = found->memory};

    if (found->same_pack) {
        return;
    }

    FOR_EACH_DEFINITION (scene, found->versions[NEWER], ric_kind_of_runtime(RIC_KIND_SCENE)) {
        if (ric_counterpart(found, scene) != NULL) {
            compare_scene(found, &played, scene);
        }
    }
}
