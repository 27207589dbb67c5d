/* Ricasso's compiler, for an editor, a tool or a game that reloads its content: YAML in memory goes in, and
   diagnostics, a pack and its C come out. It opens no file, starts no thread, prints nothing and never ends the
   program.

   It keeps no state of its own. Different compilations may be used on different threads, and so may the calls that take
   one as const. The results depend on nothing but the sources, not even on the locale. */
#ifndef RICASSO_COMPILER_H
#define RICASSO_COMPILER_H

#include "ricasso/pack.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ric_compile_status {
    RIC_COMPILE_OK,
    RIC_COMPILE_BAD_CONTENT,  /* the diagnostics say what is wrong, and there is no pack */
    RIC_COMPILE_BAD_ARGUMENT, /* an argument is missing or out of range */
    RIC_COMPILE_OUT_OF_MEMORY /* nothing has leaked, and the call may be made again */
} ric_compile_status;

/* Words a status. The text is constant. */
const char *ric_compile_status_text(ric_compile_status status);

/* ---- Compiling ---- */

/* What one YAML file would hold. */
typedef struct ric_source {
    const char *name;  /* what diagnostics call it */
    const void *bytes; /* UTF-8, or UTF-16 with a byte order mark; no terminator is needed */
    size_t size;

    /* A source may patch those before it. This makes it one input with the source before, as the files of a folder are:
       neither can patch the other, so their order does not matter. */
    bool joins_previous;
} ric_source;

typedef struct ric_compile_desc {
    const ric_source *sources;
    size_t source_count;
    bool strict; /* warnings are errors */

    /* Null, or a whole pack whose ids are to be kept, as by `ricasso build --keep-ids`. */
    const ric_pack *keep_ids;

    /* Texts such as "creatures.orc.health=30", as `--set` takes them. Each acts as a patch, after the sources and in
       this order. Diagnostics about one have "--set" as their source. */
    const char *const *assignments;
    size_t assignment_count;
} ric_compile_desc;

/* The results of compiling. It owns all that the functions below return, until ric_free_compilation. */
typedef struct ric_compilation ric_compilation;

/* Compiles the sources, and keeps no pointer into `desc`. With RIC_COMPILE_OK or RIC_COMPILE_BAD_CONTENT, `*result` is
   a compilation for the caller to free. Otherwise it is null, which every function below accepts. */
ric_compile_status ric_compile(const ric_compile_desc *desc, ric_compilation **result);

/* Frees it, with its pack, diagnostics and texts. No world or sampler of that pack may be used afterwards. */
void ric_free_compilation(ric_compilation *compilation);

/* The pack, ready for the runtime, or null if there was an error. It equals the one that the generated C declares. */
const ric_pack *ric_compiled_pack(const ric_compilation *compilation);

/* ---- Diagnostics ---- */

/* Lines and columns count from 1, and columns and widths are in characters. */
typedef struct ric_location {
    const char *source; /* its name, or "" for what concerns no one source */
    uint32_t line;      /* 0 for the source as a whole */
    uint32_t column;
    uint32_t width;
} ric_location;

/* No text is null. It may quote the content, control characters and all, so escape it for wherever you show it. */
typedef struct ric_diagnostic {
    bool is_error;    /* or else it is a warning */
    const char *code; /* such as "unknown-body"; docs/diagnostics.md lists them */
    const char *message;
    ric_location at;
    const char *hint; /* what to do about it, or "" */
    const char *note; /* about a second place, or "" */
    ric_location note_at;
} ric_diagnostic;

/* How many were kept: all of them, up to 50,000. */
size_t ric_diagnostic_count(const ric_compilation *compilation);

/* They are in the order of the sources, and then of their lines. Past the last, it gives empty texts and zeros. */
ric_diagnostic ric_diagnostic_at(const ric_compilation *compilation, size_t index);

typedef enum ric_diagnostic_format {
    RIC_DIAGNOSTICS_TEXT,  /* as `ricasso check` prints them, each with its line of source; "" if there are none */
    RIC_DIAGNOSTICS_COLOR, /* the same, with a terminal's colors */
    RIC_DIAGNOSTICS_JSON,  /* as with `--format json` */
    RIC_DIAGNOSTICS_GITHUB /* as with `--format github` */
} ric_diagnostic_format;

/* All of them as one text, which lives as long as the compilation. On failure `*text` is "". */
ric_compile_status ric_render_diagnostics(ric_compilation *compilation, ric_diagnostic_format format,
                                          const char **text);

/* ---- C ---- */

typedef struct ric_generated_file {
    const char *name; /* such as "game.h" */
    const char *text; /* terminated */
    size_t size;      /* without the terminator */
} ric_generated_file;

typedef struct ric_generated_files {
    const ric_generated_file *items;
    size_t count;
} ric_generated_files;

/* The files that `ricasso build --name NAME` writes: NAME.h, NAME.c and NAME_features.h. They live as long as the
   compilation. The name is a C identifier that starts with a letter, and is not the runtime's own prefix. On failure
   there are no files. */
ric_compile_status ric_generate_c(ric_compilation *compilation, const char *name, ric_generated_files *files);

/* ---- A pack file ---- */

typedef struct ric_pack_file {
    const void *bytes; /* aligned for ric_pack_open */
    size_t size;
} ric_pack_file;

/* What `ricasso build --binary` writes as NAME.ric. It lives as long as the compilation. On failure it is empty. */
ric_compile_status ric_generate_binary(ric_compilation *compilation, ric_pack_file *file);

#ifdef __cplusplus
}
#endif

#endif
