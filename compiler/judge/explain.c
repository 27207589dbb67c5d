#include "judge/explain.h"

#include "judge/pattern.h"
#include "play/narrate.h"
#include "play/words.h"

enum {
    EVENTS_BEFORE = 5,
    EVENTS_AFTER = 3
};

void explain_difference(buffer *message, const ric_world *world, const ric_event *event, const value *wanted)
{
    fact actual = event_fact(world, event, find_fact(event->type, wanted->key->name));

    buffer_format(message, "'%s' is ", wanted->key->name);
    spell_fact(message, &actual);
    buffer_add(message, ", not ");
    spell_value(message, wanted);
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

    if (event->type != type_of_pattern(state->pattern)) {
        return;
    }

    size_t distance = 2 * count_differences(state->pattern, world, event, &wrong) + (index < state->first);

    if (distance >= state->distance) {
        return;
    }

    state->distance = distance;
    state->closest = index;
    buffer_clear(&state->reason);

    if (wrong == NULL) {
        buffer_format(&state->reason, "; it happened at beat %u, but not after the event expected before it",
                      (unsigned)event->beat);
    } else {
        buffer_format(&state->reason, "; in the closest, at beat %u, ", (unsigned)event->beat);
        explain_difference(&state->reason, world, event, wrong);
    }
}

uint64_t explain_absence(playback *played, const play_plan *plan, const value *pattern, uint64_t first, buffer *message)
{
    search state = {.pattern = pattern,
                    .first = first,
                    .closest = first,
                    .distance = SIZE_MAX,
                    .reason = {.memory = played->memory}};

    buffer_format(&state.reason, "; the run has no '%s' event", event_type_words[type_of_pattern(pattern)]);
    play_scene(played, plan, &(listener){.hear = consider, .context = &state});
    buffer_add(message, buffer_text(&state.reason));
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
        describe_event(&sentence, world, event);
        PUSH(state->memory, &state->failure->nearby,
             ((nearby_event){event->beat, buffer_text(&sentence), index == state->focus}));
    }
}

void collect_nearby(playback *played, const play_plan *plan, uint64_t focus, test_failure *failure)
{
    window state = {.memory = played->memory, .failure = failure, .focus = focus};

    play_scene(played, plan, &(listener){.hear = keep_if_near, .context = &state});
}
