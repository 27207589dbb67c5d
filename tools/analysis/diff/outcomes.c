/* Plays each scene in both versions, on the same seeds. A seed that ends alike in both tells nothing either way, so a
   move is judged by the others alone, as in McNemar's test. The fewer fights an edit touches, the smaller the move it
   shows. */
#include "analysis/diff/diff.h"
#include "analysis/play/facts.h"
#include "analysis/simulate/statistics.h"

#include <math.h>
#include <string.h>

/* Standard errors. Chance passes this about once in a thousand rates. */
#define BEYOND_CHANCE 3.3

typedef ARRAY(outcome_finding) ending_list;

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

static outcome_finding *entry_for(const comparison *found, ending_list *endings, const definition *scene,
                                  const char *ending)
{
    for (size_t i = 0; i < endings->count; i++) {
        if (strcmp(endings->items[i].ending, ending) == 0) {
            return &endings->items[i];
        }
    }

    PUSH(found->memory, endings, ((outcome_finding){scene, .ending = ending}));
    return &endings->items[endings->count - 1];
}

static void judge_move(const comparison *found, outcome_finding *one)
{
    estimate move = ric_estimate_change(one->only[NEWER], one->only[OLDER], found->seeds);
    double lead = fabs((double)one->only[NEWER] - one->only[OLDER]);

    one->change = move.rate;
    one->low = move.low;
    one->high = move.high;
    one->has_moved = fabs(move.rate) * RIC_CERTAIN >= found->threshold &&
                     lead > BEYOND_CHANCE * sqrt((double)one->only[NEWER] + one->only[OLDER]);
}

static const char *play_version(const comparison *found, playback *played, const definition *scene, int version,
                                uint64_t seed)
{
    const definition *own = version == OLDER ? ric_counterpart(found, scene) : scene;
    play_plan plan = {&found->versions[version]->pack, (ric_id)own->number, seed, .beats = DEFAULT_BEATS};

    ric_play_scene(played, &plan, &(listener){0});
    return ending_of(found, version, played);
}

static void compare_scene(comparison *found, playback *played, const definition *scene)
{
    const ric_pack *pack = &found->versions[NEWER]->pack;
    ric_span outcomes = RIC_ROWS(pack, scenes)[scene->number].outcomes;
    ending_list endings = {0};

    for (uint32_t id = outcomes.first; id < outcomes.first + outcomes.count; id++) {
        entry_for(found, &endings, scene, ric_own_id_text(pack, RIC_KIND_OUTCOME, (ric_id)id));
    }

    for (uint64_t seed = 1; seed <= found->seeds; seed++) {
        const char *ended[2] = {play_version(found, played, scene, OLDER, seed)};

        ended[NEWER] = found->same_pack ? ended[OLDER] : play_version(found, played, scene, NEWER, seed);

        for (int version = OLDER; version <= NEWER; version++) {
            outcome_finding *one = entry_for(found, &endings, scene, ended[version]);

            one->runs[version]++;
            one->only[version] += strcmp(ended[OLDER], ended[NEWER]) != 0;
        }
    }

    for (size_t i = 0; i < endings.count; i++) {
        judge_move(found, &endings.items[i]);
        found->moved_count += endings.items[i].has_moved;
        PUSH(found->memory, &found->outcomes, endings.items[i]);
    }
}

void ric_compare_outcomes(comparison *found)
{
    playback played = {.memory = found->memory};

    if (found->seeds == 0) {
        return;
    }

    FOR_EACH_DEFINITION (scene, found->versions[NEWER], ric_kind_of_runtime(RIC_KIND_SCENE)) {
        if (ric_counterpart(found, scene) != NULL) {
            compare_scene(found, &played, scene);
        }
    }
}
