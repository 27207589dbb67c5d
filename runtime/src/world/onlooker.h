/* A rehearsal records no events, so whoever wants to know what happens in one looks on. */
#ifndef RIC_WORLD_ONLOOKER_H
#define RIC_WORLD_ONLOOKER_H

#include "world/anchor.h"

/* Either may be null. */
struct ric_onlooker {
    void (*see_blow)(ric_onlooker *onlooker, const ric_view *view, const ric_blow *blow); /* just before it is dealt */
    void (*see_arrival)(ric_onlooker *onlooker, ric_unit unit, ric_square at);
};

#endif
