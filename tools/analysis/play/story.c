#include "analysis/play/story.h"

#include "analysis/play/draw.h"
#include "analysis/play/facts.h"
#include "analysis/play/narrate.h"
#include "base/escape.h"

typedef struct story {
    buffer *out;
    story_form form;
    void (*drain)(buffer *out);
    narrator teller;
    bool has_news; /* since the map was last drawn */
    int64_t beat;  /* of the last sentence */
} story;

static void add_sentence(void *context, uint32_t beat, const char *sentence)
{
    story *told = context;

    if (beat != told->beat) {
        ric_buffer_format(told->out, "%4u  ", (unsigned)beat);
    } else {
        ric_buffer_add(told->out, "      ");
    }

    ric_buffer_visible(told->out, sentence);
    ric_buffer_add(told->out, "\n");
    told->beat = beat;
}

static void tell_event(void *context, ric_world *world, const ric_event *event)
{
    story *told = context;

    if (told->form == STORY_JSON) {
        ric_write_event_json(&(json_writer){.out = told->out, .spaced = true}, world, event);
        ric_buffer_add(told->out, "\n");
    } else {
        ric_narrate(&told->teller, world, event);
    }

    told->has_news = true;
}

static void end_beat(void *context, ric_world *world, uint32_t beat)
{
    story *told = context;

    (void)beat;
    ric_narrate_pause(&told->teller, world);

    if (told->form == STORY_WITH_MAPS && told->has_news) {
        ric_buffer_add(told->out, "\n");
        ric_draw_world(told->out, world);
        ric_buffer_add(told->out, "\n");
    }

    told->has_news = false;

    if (told->drain != NULL) {
        told->drain(told->out);
    }
}

listener ric_start_story(buffer *out, story_form form, void (*drain)(buffer *out))
{
    story *told = NEW(out->memory, story);

    *told = (story){.out = out,
                    .form = form,
                    .drain = drain,
                    .teller = {.sentence = {.memory = out->memory}, .tell = add_sentence, .context = told},
                    .beat = -1};
    return (listener){tell_event, end_beat, told};
}

const char *ric_tell_story(buffer *out, const play_plan *plan, story_form form, void (*drain)(buffer *out))
{
    playback played = {.memory = out->memory};
    listener audience = ric_start_story(out, form, drain);

    if (ric_play_scene(&played, plan, &audience)) {
        return NULL;
    }

    buffer message = {.memory = out->memory};

    ric_buffer_format(&message, "beat %u: ", (unsigned)played.error.beat);
    ric_describe_event(&message, played.world, &played.error);
    return ric_buffer_text(&message);
}
