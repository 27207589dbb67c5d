/* One compilation, for the tools, which also read its definitions. Other programs have ricasso/compiler.h.

       read -> resolve -> expand -> check -> pack -> emit

   ric_run_stages() runs all but the last. The pack that it leaves in memory is the one that `build` prints as C, and
   that every other command hands to the runtime. Within ric_arena_try():

       compiler *c = ric_compiler_new(memory);

       ric_add_source(c, "duel.yaml", bytes, size, 0);

       if (ric_run_stages(c)) { ... ric_pick_hit(&c->pack, ...) ... } */
#ifndef COMPILER_H
#define COMPILER_H

#include "context/compiler.h"
#include "diagnostics/diagnostics.h"
#include "keys/keys.h"
#include "pack/table.h"
#include "resolve/definition.h"

compiler *ric_compiler_new(arena *memory);

/* The name and the bytes are copied. A source may patch those whose `input` is lower. One that is larger than
   MAX_FILE_SIZE is refused unread, so its bytes may be null. */
void ric_add_source(compiler *c, const char *name, const void *bytes, size_t size, uint32_t input);

/* Adds "creatures.orc.health=30", which acts as a patch after every source and earlier assignment. Diagnostics point at
   the `option`, such as "--set". Both texts are copied. */
void ric_add_assignment(compiler *c, const char *option, const char *text);

/* A compiler with the same sources and assignments, which has not run. It shares no memory with the first. */
compiler *ric_compiler_like(arena *memory, const compiler *model);

/* Reports a source that the caller could not read. No stage will run. */
void ric_add_unreadable(compiler *c, const char *name, const char *why);

/* Whether there was no error. Either way, c->diagnostics says what was found. */
bool ric_run_stages(compiler *c);

#endif
