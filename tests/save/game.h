/* Plays the part of a game that saves and loads. Every block is exactly as large as it must be, so that a sanitizer
   sees the first byte too many, and all are freed when the test ends. */
#ifndef RICASSO_TESTS_GAME_H
#define RICASSO_TESTS_GAME_H

#include "ricasso/save.h"
#include "support/content.h"
#include "support/suite.h"

/* Every suite that uses this file calls it from add_tests. */
void free_blocks_after(TCase *tests);

/* Filled with a byte that is not zero. */
void *new_block(size_t size);

/* Compiles fixtures/keep.yaml after replacing text in it everywhere. `edits` is pairs, old and new, and then null. */
const ric_pack *edited_keep(const char *const *edits);
#define KEEP_WITH(...) edited_keep((const char *const[]){__VA_ARGS__, NULL})
#define KEEP KEEP_WITH(NULL)

ric_world *start_world(const ric_pack *pack, ric_world_desc desc);

/* The keep at beat 4, with some of everything in it. See game.c. */
ric_world *busy_keep(const ric_pack *pack);

/* Steps until the beat is complete, and returns how many events of that type and id there were. */
int count_until(ric_world *world, uint32_t beat, ric_event_type type, ric_id id);

ric_save save_of(const ric_world *world);
ric_save save_of_fighter(const ric_pack *pack, const ric_fighter *fighter);

/* Asks for the size, and loads into a new block. Failure fails the test. */
ric_world *loaded_world(const ric_pack *pack, ric_save save);

/* A copy that the test may change. */
uint8_t *copy_of(ric_save save);

/* Corrects the length and the checksum. */
void reseal(uint8_t *bytes, size_t length);

/* The file's bytes, followed by a zero that the length leaves out. */
ric_save read_fixture(const char *name);

void assert_same_save(ric_save left, ric_save right);

#endif
