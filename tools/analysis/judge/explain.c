#include "analysis/judge/explain.h"

#include "analysis/judge/pattern.h"
#include "analysis/play/narrate.h"
#include "keys/keys.h"

enum {
    EVENTS_BEFORE = 5,
    EVENTS_AFTER = 3
};

void ric_explain_difference(buffer *message, const ric_world *world, const ric_event *event, const value *wanted)
{
    fact actual = ric_event_fact(world, event, ric_find_fact(event->type, wanted->key));

    ric_buffer_format(message, "'%s' is ", wanted->key->name);
    ric_spell_fact(message, &actual);
    ric_buffer_add(message, ", not ");
    ric_spell_value(message, wanted);
}

typedef struct search {
    const value *pattern;
    uint64_t first;
    uint64_t index;
    uint64_t closest;
    size_t distance;
    buffer reason;
} search;

/* The very event, though too early, is closer than one with a wrong fact. Otherwise being early counts against it. */
static void consider(void *context, ric_world *world, const ric_event *event)
{
    search *state = context;
    uint64_t index = state->index++;
    const value *wrong = NULL;

    if (event->type != ric_type_of_pattern(state->pattern)) {
        return;
    }

    size_t distance = 2 * ric_count_differences(state->pattern, world, event, &wrong) + (index < state->first);

    if (distance >= state->distance) {
        return;
    }

    state->distance = distance;
    state->closest = index;
    ric_buffer_clear(&state->reason);

    if (wrong == NULL) {
        ric_buffer_format(&state->reason, "; it happened at beat %u, but not after the event expected before it",
                          (unsigned)event->beat);
    } else {
        ric_buffer_format(&state->reason, "; in the closest, at beat %u, ", (unsigned)event->beat);
        ric_explain_difference(&state->reason, world, event, wrong);
    }
}

uint64_t ric_explain_absence(playback *played, const play_plan *plan, const value *pattern, uint64_t first,
                             buffer *message)
{
    search state = {.pattern = pattern,
                    .first = first,
                    .closest = first,
                    .distance = SIZE_MAX,
                    .reason = {.memory = played->memory}};

    ric_buffer_format(&state.reason, "; the run has no '%s' event",
                      ric_word(ric_event_type_words, ric_type_of_pattern(pattern)));
    ric_play_scene(played, plan, &(listener){.hear = consider, .context = &state});
    ric_buffer_add(message, ric_buffer_text(&state.reason));
    return state.closest;
}

typedef struct window {
    arena *memory;
    test_failure *failure;
    uint64_t focus;
    uint64_t index;
} window;

static void keep_if_near(void *context, ric_world *world, const ric_event *event)
{
    window *state = context;
    uint64_t index = state->index++;
    buffer sentence = {.memory = state->memory};

    if (index + EVENTS_BEFORE >= state->focus && index <= state->focus + EVENTS_AFTER) {
        ric_describe_event(&sentence, world, event);
        PUSH(state->memory, &state->failure->nearby,
             ((nearby_event){event->beat, ric_buffer_text(&sentence), index == state->focus}));
    }
}

void ric_collect_nearby(playback *played, const play_plan *plan, uint64_t focus, test_failure *failure)
{
    window state = {.memory = played->memory, .failure = failure, .focus = focus};

    ric_play_scene(played, plan, &(listener){.hear = keep_if_near, .context = &state});
}
