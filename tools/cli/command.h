/* What a command is, and what every command can call on. Its table gives --help, the man page and completion. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/io/inputs.h"
#include "cli/io/terminal.h"

enum {
    STATUS_OK,
    STATUS_FAILED,
    STATUS_USAGE
};

typedef struct option {
    const char *name;     /* without its dashes; a table ends with a null one */
    const char *argument; /* "DIR", or null for a switch */
    const char *help;
    char letter;                /* its short form, or 0 */
    const char *const *choices; /* ends with null; the first is the default, but for a list */
    bool required;
    bool is_list; /* may be repeated, or have commas */
    bool repeats; /* may be repeated, and each argument is kept whole */
    bool runs_on; /* the words after its argument are more of them, while they have an `=` */
} option;

#define CHOICES(...)                 \
    .choices = (const char *const[]) \
    {                                \
        __VA_ARGS__, NULL            \
    }

#define STRICT_OPTION                                 \
    {                                                 \
        "strict", .help = "Treat warnings as errors." \
    }
#define SET_OPTION(what)                                               \
    {                                                                  \
        "set", "PATH=VALUE", what " May be repeated.", .repeats = true \
    }

/* For every command that calls compile_inputs(). */
#define COMPILE_OPTIONS SET_OPTION("Change a key as a patch would: creatures.orc.health=30."), STRICT_OPTION

#define FORMAT_OPTION                                                           \
    {                                                                           \
        "format", "FORMAT", "How to print the result.", CHOICES("text", "json") \
    }

#define WATCH_OPTION                                                               \
    {                                                                              \
        "watch", .help = "Run again whenever an input changes, until interrupted." \
    }

typedef struct invocation invocation;

typedef struct command {
    const char *name;
    const char *operands; /* "INPUT...": one or more if it ends in dots, or else one for each word */
    const char *summary;  /* one line */
    const char *description;
    const char *example; /* its arguments, or null */
    const option *options;
    int (*run)(invocation *call); /* returns the exit status */
} command;

struct invocation {
    const command *command;
    arena *memory; /* freed when `run` returns */
    const char **operands;
    size_t operand_count;
    const char **given;        /* by option: its argument, "" for a switch, or null */
    path_list *repeated;       /* by option: all the arguments of one that `repeats` */
    input_set inputs;          /* what the operands name, once they have been looked for */
    path_list outputs;         /* all that were claimed */
    compiler *compiled;        /* the last that compile_inputs() made, whether or not it passed */
    const ric_pack *base_pack; /* whose ids are to be kept, or null */
};

/* By index, in the order of their names; null past the last. */
const command *command_at(size_t index);

/* Fills in `call` from the words after the command's name. Returns an exit status. */
int parse_arguments(invocation *call, int count, char **arguments);

/* The option's argument, or its first choice, or null. A switch gives "" or null. */
const char *option_text(const invocation *call, const char *name);
bool option_is(const invocation *call, const char *name, const char *choice);

/* The items of an option that `is_list`, and then null. */
const char **option_list(const invocation *call, const char *name);
bool option_lists(const invocation *call, const char *name, const char *choice);
const char **option_items(const invocation *call, const char *name, const char *separators);

/* The arguments of an option that `repeats`, in the order given. */
path_list option_arguments(const invocation *call, const char *name);

/* The next three return false after printing what was wrong, for which the status is STATUS_USAGE. An option that was
   not given leaves the result as it is. */
bool option_number(const invocation *call, const char *name, uint64_t least, uint64_t most, uint64_t *number);
bool option_definition(const invocation *call, const char *name, const kind *of, const definition **found);
bool has_no_fault(const invocation *call, const char *fault);

/* Prints "ricasso: error: ..." and returns STATUS_USAGE. */
int usage_error(const invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Likewise, and it needs no memory. */
int report_no_memory(void);

/* Prints it likewise, after all that is waiting for the standard output, and returns STATUS_FAILED. */
int check_failed(const invocation *call, const char *reason);

/* Says what the command will write, before it does anything else. Returns STATUS_USAGE, after printing why, if that
   would replace an input or another of them. */
int claim_outputs(invocation *call, const char *const *paths, size_t count);

/* Replaces a file that was claimed, and returns an exit status. */
int save_output(const invocation *call, const char *path, const buffer *text);

/* Compiles the operands into call->compiled, prints any diagnostics, and returns an exit status. */
int compile_inputs(invocation *call);

/* Its pieces, for commands that have other inputs or print diagnostics another way. */
input_set *inputs_of(invocation *call);
compiler *compile_found(invocation *call, input_set *inputs, path_list assignments);
int status_of(const compiler *c);

#endif
