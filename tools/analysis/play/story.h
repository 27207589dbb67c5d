/* Plays a scene and writes down all that happens. The content's text is escaped. */
#ifndef PLAY_STORY_H
#define PLAY_STORY_H

#include "analysis/play/playback.h"
#include "base/buffer.h"

typedef enum story_form {
    STORY_SENTENCES,
    STORY_WITH_MAPS, /* also the map, after each beat in which something happens */
    STORY_JSON       /* an event to a line */
} story_form;

/* A long scene has no end of text, so `drain`, if it is not null, is handed `out` after each beat and may empty it.
   Returns null, or a sentence that says why the scene stopped with an error. */
const char *ric_tell_story(buffer *out, const play_plan *plan, story_form form, void (*drain)(buffer *out));

/* The listener that does the writing, for a scene that is played some other way. */
listener ric_start_story(buffer *out, story_form form, void (*drain)(buffer *out));

#endif
