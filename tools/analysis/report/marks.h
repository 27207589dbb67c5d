/* What is drawn on the map for one frame of a replay. Each mark has the squares as they were when it happened, which
   need not be where the frame leaves its units.

       "steps": [[unit, from x, from y, to x, to y, whether it is a teleport]],
       "strikes": [[attacker, x, y, defender, x, y, how it ended, damage]],
       "falls": [[unit, x, y]],
       "terrain": [[x, y, terrain]] */
#ifndef REPORT_MARKS_H
#define REPORT_MARKS_H

#include "base/json.h"
#include "ricasso/world.h"

typedef enum mark_list {
    MARK_STEP,
    MARK_STRIKE,
    MARK_FALL,
    MARK_TERRAIN,
    MARK_LIST_COUNT
} mark_list;

enum {
    MOST_MARK_NUMBERS = 8
};

typedef struct map_mark {
    mark_list list;
    int32_t numbers[MOST_MARK_NUMBERS];
} map_mark;

typedef struct sighting {
    ric_square at;
    bool is_standing;
} sighting;

typedef struct mark_log {
    arena *memory;
    ARRAY(map_mark) marks;     /* of the frame */
    ARRAY(sighting) sightings; /* by unit, for one scene */
} mark_log;

/* Whether it is down, or in the state that the rules give the fallen. */
bool ric_has_fallen(const ric_world *world, ric_unit unit);

void ric_mark_event(mark_log *log, const ric_world *world, const ric_event *event);

/* At the end of a frame, marks the falls that no event told of. */
void ric_mark_fallen(mark_log *log, const ric_world *world);

/* Adds a member for each list that has anything in it. */
void ric_write_marks(const mark_log *log, json_writer *json);

#endif
