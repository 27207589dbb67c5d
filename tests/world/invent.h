/* Content made at random from grammar.txt, and the worlds that it leads to, for property tests. */
#ifndef TESTS_WORLD_INVENT_H
#define TESTS_WORLD_INVENT_H

#include "ricasso.h"

#define INVENTED_WIDTH 7
#define INVENTED_HEIGHT 5
#define INVENTED_UNITS 5

typedef struct recipe {
    int seed;
    const char *without; /* the marks of the grammar's ways to leave out */
    bool shuffled;       /* lists the same units in another order */
    bool padded;         /* adds definitions that nothing uses */
} recipe;

/* The seeds for a test to try. For a longer search, or to look at one failure, set RICASSO_FIRST_RECIPE and
   RICASSO_LAST_RECIPE in the environment. */
int first_recipe(void);
int last_recipe(int usual);

/* A new world of the recipe's scene, whose units are named u0, u1 and so on. The caller frees it. Its pack
   lasts until free_compiled_content. */
ric_world *invent_world(recipe wanted);

/* The last recipe's YAML, for the message of a failure. It goes after invented.yaml. */
const char *invented_text(void);

/* Unit u`index`, and technique t`index`, whatever their numbers. */
ric_unit invented_unit(const ric_world *world, int index);
ric_id invented_technique(const ric_world *world, int index);

/* Some order, which may well be refused. It names a target or a square, unless `may_be_open`. */
ric_order invent_order(const ric_world *world, uint64_t *dice, bool may_be_open);

/* Gives each unit some order that it takes, if one is soon found, and plays the beat. No one may be controlled. */
void play_invented_beat(ric_world *world, uint64_t *dice);

/* Plays a few beats, stops everyone, and goes on until the world asks for one unit's order. Returns that unit, or 0 if
   the one that was picked cannot act. */
ric_unit play_up_to_order(ric_world *world, uint64_t *dice);

#endif
