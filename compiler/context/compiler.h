/* The state of one compilation, which every stage is handed. What a stage keeps is behind a pointer to its own type,
   so that this header includes none of them. */
#ifndef CONTEXT_COMPILER_H
#define CONTEXT_COMPILER_H

#include "base/buffer.h"
#include "base/symbol.h"
#include "context/source.h"
#include "ricasso/pack.h"

typedef struct diagnostic_list {
    ARRAY(struct diagnostic *) kept;
    size_t errors;
    size_t warnings;
    bool unreadable; /* one of the errors is about I/O, not content */
    hash_map seen;
    size_t guesses; /* candidates that "did you mean" has tried */
} diagnostic_list;

typedef struct compiler {
    arena *memory;
    symbol_table symbols;
    diagnostic_list diagnostics;
    bool refused; /* a limit was passed, so all work stops */
    buffer scratch;
    const ric_pack *base_pack; /* whose ids are to be kept, or null */

    /* read */
    ARRAY(source_file *) files;
    ARRAY(struct node) documents;
    ARRAY(struct assignment *) assignments;
    size_t node_count;

    /* resolve */
    struct kind_definitions *kinds;        /* ends with one whose kind is null */
    const struct value *rules;             /* with every default filled in */
    hash_map loaded;                       /* defaults, and what aliases share */
    const struct record *outer_keys;       /* of the record around the one being loaded */
    ARRAY(const struct value *) name_uses; /* of KIND_DECLARED names, declarations too */
    ARRAY(const struct value *) label_uses;
    ARRAY(const struct value *) part_uses;

    /* expand */
    hash_map expansions; /* what has been worked out already, by the addresses that it came from */
    hash_map selectors;  /* from a symbol to what it selects in any body */
    ARRAY(const symbol *) selector_names;

    /* pack */
    struct pack_builder *builder;
    ric_pack pack;
} compiler;

symbol *ric_symbol_from(compiler *c, const char *text);

#endif
