/* Plays a scene on the real runtime, as a game would, and passes each event to a listener.

       playback played = {.memory = &memory};
       play_plan plan = {.pack = &c->pack, .scene = scene, .seed = 1, .beats = DEFAULT_BEATS};

       ric_play_scene(&played, &plan, &(listener){.hear = print_event});

   A playback can be used again, and then takes no more memory. It reads nothing but the pack, so threads can share one
   plan if each has its own playback and arena. */
#ifndef PLAY_PLAYBACK_H
#define PLAY_PLAYBACK_H

#include "base/arena.h"
#include "keys/event_facts.h"
#include "ricasso/world.h"

/* An order that is written beforehand, and so speaks of units by their names. */
typedef struct planned_order {
    ric_id unit;
    ric_id target;
    uint32_t beat; /* 0 for as soon as the unit is able */
    ric_order order;
} planned_order;

typedef struct play_plan {
    const ric_pack *pack;
    ric_id scene;
    uint64_t seed;
    uint32_t beats; /* after which the run times out */
    bool journey;   /* go on to each next scene; beats then count on from one scene to the next */
    const planned_order *orders;
    size_t order_count;

    /* In place of those orders, for a player. It is called whenever the world stops and can be changed, and gives any
       order that is asked for. It returns false to pause the run there. */
    bool (*steer)(void *context, ric_world *world, const ric_step *step);
    void *steering;
} play_plan;

/* Either function may be null. The world may be some events ahead of the one that is heard, and is null with the error
   of a scene that could not start. */
typedef struct listener {
    void (*hear)(void *context, ric_world *world, const ric_event *event);
    void (*end_beat)(void *context, ric_world *world, uint32_t beat);
    void *context;
} listener;

typedef struct playback {
    arena *memory;

    /* How the last run ended. */
    ric_world *world;
    uint32_t beat;
    ric_id outcome; /* of the last scene, or 0 */
    bool timed_out;
    bool is_paused;
    ric_event error;   /* its type is EVENT_ERROR if the world stopped */
    ARRAY(bool) given; /* by order: whether its time came */

    const play_plan *plan;
    const listener *listener;
    uint32_t first_beat;            /* of the scene in play */
    ARRAY(unsigned char) blocks[2]; /* a scene's world is made while the last one's is read */
    ARRAY(size_t) next_orders;      /* by unit name: 1 + the index of its next order, or 0 */
} playback;

/* What a listener hears of a step that failed. */
ric_event ric_error_event(const ric_step *step);

/* Returns false if the world stopped with an error. */
bool ric_play_scene(playback *played, const play_plan *plan, const listener *audience);

#endif
