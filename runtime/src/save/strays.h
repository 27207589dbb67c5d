/* Finds the names in a save that the content has moved from under it. scope.h has the reason. */
#ifndef RIC_SAVE_STRAYS_H
#define RIC_SAVE_STRAYS_H

#include "save/reader.h"

/* A name that does no harm by going, unless the scene has gained another that may be the same thing renamed. Those are
   known only at the end of the save, so the first of each sort is kept until then. */
typedef enum ric_doubt {
    RIC_DOUBT_DISMISSED,
    RIC_DOUBT_COUNTER,      /* only in format 1 */
    RIC_DOUBT_ZERO_COUNTER, /* likewise */
    RIC_DOUBT_COUNT
} ric_doubt;

typedef struct ric_stray_search {
    ric_id scene;
    bool is_sequel;    /* content leads to the scene from another, whose counters it would then hold too */
    uint32_t creature; /* of the unit that the records are now about */
    ric_saved_id doubts[RIC_DOUBT_COUNT];

    /* How many of the scene's the save has named. */
    uint32_t units;
    uint32_t counters;
    uint32_t nonzero_counters; /* by their first values */
} ric_stray_search;

void ric_start_stray_search(ric_stray_search *search, const ric_reader *reader, ric_id scene);

/* The first takes each record as it is read, and the second follows the last. Both report through the reader. */
void ric_look_for_strays(ric_stray_search *search, ric_reader *reader);
void ric_settle_doubts(const ric_stray_search *search, ric_reader *reader);

#endif
