/* One compilation. Data flows one way:

       read -> resolve -> expand -> check -> pack -> emit

   ric_compile() runs all but the last. The pack that it leaves in memory is the one that `build` prints as C, and that
   every other command hands to the runtime.

       arena memory = {0};
       compiler *c = ric_compiler_new(&memory);

       ric_add_input(c, "content");

       if (ric_compile(c)) { ... ric_pick_hit(&c->pack, ...) ... }

       ric_arena_free(&memory); */
#ifndef COMPILER_H
#define COMPILER_H

#include "base/buffer.h"
#include "diagnostics/diagnostics.h"
#include "keys/layers.h"
#include "pack/table.h"
#include "resolve/definition.h"

struct compiler {
    arena *memory;
    symbol_table symbols;
    diagnostic_list diagnostics;
    bool refused; /* a limit was passed, so all work stops */
    buffer scratch;

    /* read */
    uint32_t input_count;
    ARRAY(source_file *) files;
    ARRAY(const char *) folders; /* all that were searched, for depfiles and --watch */
    hash_map files_seen;
    uint64_t stamp; /* changes when a file does, or when one comes or goes */
    ARRAY(node) documents;
    size_t node_count;

    /* resolve */
    kind_definitions *kinds;  /* ends with one whose kind is null */
    const value *rules;       /* with every default filled in */
    hash_map loaded;          /* defaults, and what aliases share */
    const record *outer_keys; /* of the record around the one being loaded */
    ARRAY(const value *) name_uses;
    ARRAY(const value *) part_uses;

    /* expand */
    hash_map expansions; /* what has been worked out already, by the addresses that it came from */
    hash_map selectors;  /* from a symbol to what it selects in any body */
    ARRAY(const symbol *) selector_names;

    /* pack */
    pack_builder builder;
    ric_pack pack;
};

compiler *ric_compiler_new(arena *memory);

/* A file, or a folder of *.yaml and *.yml at any depth. A later input may patch an earlier one. */
void ric_add_input(compiler *c, const char *path);

/* An input that is already in memory. The text is copied. */
void ric_add_input_text(compiler *c, const char *path, const char *text, size_t size);

/* Whether there was no error. Either way, c->diagnostics says what was found. */
bool ric_compile(compiler *c);

/* Reports that a limit was passed, once, and stops the compilation. */
void ric_refuse(compiler *c, place at, const char *message);

symbol *ric_symbol_from(compiler *c, const char *text);

#endif
