/* Plays a scene, and writes down what the page needs to show it again. The page applies no rule: a frame holds each
   unit that changed in it, as the runtime then described it. A frame is a beat, or one turn in a scene that has them.
   One in which nothing happens is left out.

       {"beat": 3,
        "turn": [unit or 0, the name of that unit or else of the team],
        "units": [[unit, x, y, facing, on stage, can act, health, most health, size,
                   id, name, glyph, shape, team, state, technique, statuses, attributes, equipment]],
        "steps": [[unit, from x, from y, to x, to y]],
        "strikes": [[attacker, defender, how it ended, damage]],
        "terrain": [[x, y, terrain]],
        "lines": [sentence]}

   All text is a place in the report's list of phrases. A unit's shape is the creature that it has become, if it has.
   Numbers of summoned units are given out again, and the row of one that is no one's is just [unit]. */
#ifndef REPORT_RECORDER_H
#define REPORT_RECORDER_H

#include "analysis/play/narrate.h"
#include "analysis/report/setting.h"

typedef struct phrase_list {
    ARRAY(const symbol *) all;
    hash_map places; /* from a symbol to its place, plus 1 */
    size_t bytes;
} phrase_list;

typedef struct unit_record {
    uint64_t hash;     /* of the row that was last written */
    ric_handle handle; /* of the unit that then had this number */
    ric_id creature;   /* that it first was */
} unit_record;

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
    const ric_world *world;     /* null while no leg is being written */
    ARRAY(unit_record) records; /* by unit */

    /* For one frame. */
    ARRAY(const symbol *) lines;
    ARRAY(ric_event) marks;
    ric_event turn; /* that began it, unless its type is 0 */
    buffer units;   /* those that changed, as a JSON array */
    buffer row;
} recorder;

/* What the report has taken so far, with the phrases that are yet to be written. */
size_t ric_recorded_size(const recorder *tape);

/* Adds "legs" to the object being written, in at most `room` bytes: the setting and the frames of each scene that is
   played. Then adds "ending", which is what is told after the last beat. */
void ric_record_journey(recorder *tape, playback *played, const play_plan *plan, size_t room);

#endif
