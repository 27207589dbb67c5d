/* Events as English sentences. The text holds the content's own names as they are, so whoever prints it must escape it
   (base/escape.h). */
#ifndef PLAY_NARRATE_H
#define PLAY_NARRATE_H

#include "analysis/play/display_names.h"
#include "analysis/play/playback.h"
#include "base/buffer.h"

/* Adds what one event says, in a sentence or a few. */
void ric_describe_event(buffer *out, const ric_world *world, const ric_event *event);

/* Adds how a blow ended, for those who have no world: "It hits the left hand ...". `body` is
   the defender's. */
void ric_tell_blow(buffer *out, const ric_pack *pack, const char *defender, ric_id body, const ric_result *result);

/* Adds what follows from a wound, with a space before each sentence: " That severs the left hand." */
void ric_tell_harm(buffer *out, const ric_pack *pack, const char *victim, ric_id body, const ric_result *result);

/* Tells a run of events as a story: it joins the steps of a move, and leaves out what the next event says better.

       narrator teller = {.sentence = {.memory = &memory}, .tell = print_line};

   Call ric_narrate() with each event, and ric_narrate_pause() after each beat and at the end, for what it has held
   back. */
typedef struct narrator {
    buffer sentence;
    void (*tell)(void *context, uint32_t beat, const char *sentence);
    void *context;

    ric_event technique; /* held back, unless its type is 0 */
    ric_event run;       /* likewise: steps or squares of terrain, as one event */
    uint32_t run_length;
    ric_unit felled; /* by the blow that was just told */
} narrator;

void ric_narrate(narrator *teller, const ric_world *world, const ric_event *event);
void ric_narrate_pause(narrator *teller, const ric_world *world);

#endif
