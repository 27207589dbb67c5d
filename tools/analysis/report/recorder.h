/* Plays a scene, and writes down what the page needs to show it again. The page applies no rule: a frame holds each
   unit that changed in its beat, as the runtime then described it. A beat in which nothing happens has no frame.

       {"beat": 3,
        "units": [[unit, x, y, facing, on stage, can act, health, most health, team, state, technique, status...]],
        "steps": [[unit, from x, from y, to x, to y]],
        "strikes": [[attacker, defender, how it ended, damage]],
        "terrain": [[x, y, terrain]],
        "lines": [sentence]}

   A team, a state, a technique, a status and a sentence are each a place in the report's list of phrases. */
#ifndef REPORT_RECORDER_H
#define REPORT_RECORDER_H

#include "analysis/play/narrate.h"
#include "analysis/report/setting.h"

typedef struct phrase_list {
    ARRAY(const symbol *) all;
    hash_map places; /* from a symbol to its place, plus 1 */
    size_t bytes;
} phrase_list;

typedef struct recorder {
    compiler *c;
    json_writer *json;
    phrase_list phrases;
    setting_writer setting;

    /* For one replay. */
    play_plan plan;
    size_t room;
    size_t start;
    bool is_cut; /* a frame did not fit, so the scene was stopped */
    narrator teller;

    /* For one leg of it. */
    const ric_world *world;      /* null while no leg is being written */
    ARRAY(uint64_t) unit_hashes; /* of what was last written of each unit */

    /* For one beat. */
    ARRAY(const symbol *) lines;
    ARRAY(ric_event) marks;
    ARRAY(ric_status_info) statuses;
    buffer units; /* those that changed, as a JSON array */
    buffer row;
} recorder;

/* What the report has taken so far, with the phrases that are yet to be written. */
size_t ric_recorded_size(const recorder *tape);

/* Adds "legs" to the object being written, in at most `room` bytes: the setting and the frames of each scene that is
   played. Then adds "ending", which is what is told after the last beat. */
void ric_record_journey(recorder *tape, playback *played, const play_plan *plan, size_t room);

#endif
