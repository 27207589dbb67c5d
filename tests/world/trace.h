/* Plays worlds inside a test, and writes their events as text that is easy to compare. */
#ifndef TESTS_WORLD_TRACE_H
#define TESTS_WORLD_TRACE_H

#include "ricasso.h"
#include "support/content.h"
#include "support/suite.h"

/* The pack of stage.yaml and this text. */
const ric_pack *stage_pack(const char *yaml);

const ric_pack *pack_of_files(const char *first, const char *second);

/* A world in a block of exactly its size, which lasts as long as the test. */
ric_world *new_world(const ric_pack *pack, ric_world_desc desc);

/* The world of scene `s` in stage_pack(yaml), with room for two more units. */
ric_world *start_scene(const char *yaml);

/* Steps until that beat is complete, or the world stops or waits. Gives the events whose types are among the words of
   `types`, as in "1 move pat 2,1; 2 state pat stunned". */
const char *play_to(ric_world *world, uint32_t beat, const char *types);

/* The last step that play_to took. */
ric_step last_step(void);

ric_id id_in(const ric_world *world, ric_kind of, const char *text);
ric_unit unit_in(const ric_world *world, const char *name);

/* Orders a unit to use a technique on another unit, or on none. */
ric_error order_use(ric_world *world, const char *unit, const char *technique, const char *target);

/* A scene, and the events of some types that it should give up to a beat. */
typedef struct story {
    const char *yaml;
    uint32_t beats;
    const char *types;
    const char *events;
} story;

void check_story(const story *expected);

#endif
