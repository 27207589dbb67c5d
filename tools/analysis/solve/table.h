/* A real world, played from one stop to the next with a dealer in place of its dice. */
#ifndef SOLVE_TABLE_H
#define SOLVE_TABLE_H

#include "analysis/play/playback.h"
#include "analysis/solve/dealer.h"
#include "analysis/solve/interests.h"
#include "world/state.h"

typedef enum stop {
    STOP_ORDER, /* the player is to give one */
    STOP_PAUSE, /* nothing is under way, so the state can be kept */
    STOP_ENDED,
    STOP_FAILED,
    STOP_LOST /* the dealer's script did not fit */
} stop;

typedef struct game_table {
    arena *memory;
    const ric_pack *pack;
    ric_id scene;
    ric_id player; /* a team, or 0 */
    interests asked;
    dealer dice;
    const listener *audience; /* or null, and then no event is recorded */

    ric_world *world;
    ric_unit decider; /* at STOP_ORDER, and otherwise 0 */
    uint32_t beats;   /* that the last play began: 0 or 1 */
    uint64_t work;    /* a rough measure of the time spent, which is the same on every machine */
} game_table;

/* Given the first four members, makes the rest. The table must not move afterwards. */
void ric_set_table(game_table *table, dealing way);

/* Lays the scene out afresh, which may call on chance, and plays on. */
stop ric_open_scene(game_table *table);

/* Plays until an order or an ending, or until a second beat would begin, or just after chance has forked widely. */
stop ric_play_on(game_table *table);

/* Makes the world the table's again, after its state has been replaced. */
void ric_take_up_world(game_table *table);

/* The rolls that keys are made from must differ from those of all the answers that are remembered. */
void ric_renew_luck(game_table *table);

#endif
