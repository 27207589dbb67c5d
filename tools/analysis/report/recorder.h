/* Plays a scene, and writes down what the page needs to show it again. The page applies no rule: a frame holds each
   unit that changed in it, as the runtime then described it. A frame is a beat, or one turn in a scene that has them.
   One in which nothing happens is left out.

       {"beat": 3,
        "turn": [unit or 0, the name of that unit or else of the team],
        "units": [[unit, x, y, facing, on stage, can act, fallen, health, most health, size, its team's id,
                   id, name, glyph, shape, team, state, technique, statuses, attributes, equipment]],
        the lists of marks.h,
        "lines": [sentence]}

   All text is a place in the report's list of phrases. A unit's shape is the creature that it has become, if it has.
   Numbers of summoned units are given out again, and the row of one that is no one's is just [unit]. */
#ifndef REPORT_RECORDER_H
#define REPORT_RECORDER_H

#include "analysis/play/narrate.h"
#include "analysis/report/marks.h"
#include "analysis/report/setting.h"
#include "analysis/solve/witness.h"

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
    arena *memory;
    json_writer *json;
    phrase_list phrases;
    setting_writer setting;

    /* For one replay. */
    play_plan plan;
    playback played;
    size_t room;
    size_t start;
    bool is_cut; /* a frame did not fit, so the scene was stopped */
    narrator teller;

    /* For one leg of it. */
    const ric_world *world;     /* null while no leg is being written */
    ARRAY(unit_record) records; /* by unit */

    /* For one frame. */
    ARRAY(const symbol *) lines;
    mark_log log;
    ric_event turn; /* that began it, unless its type is 0 */
    buffer units;   /* those that changed, as a JSON array */
    buffer row;
} recorder;

void ric_start_recorder(recorder *tape, compiler *c, json_writer *json);

/* What the report has taken so far, with the phrases that are yet to be written. */
size_t ric_recorded_size(const recorder *tape);

/* Adds "legs" to the object being written, in at most `room` bytes: the setting and the frames of each scene that is
   played. Then adds "ending", which is what is told after the last beat, "result", "lastBeat" and any "outcome". */
void ric_record_journey(recorder *tape, const play_plan *plan, size_t room);

/* The same for a witness. Returns null, or a sentence that says where it does not fit the content. */
const char *ric_record_witness(recorder *tape, const witness *proof, size_t room);

/* Adds "terrain" and "phrases", which all the replays so far refer to. */
void ric_write_glossary(const recorder *tape);

#endif
