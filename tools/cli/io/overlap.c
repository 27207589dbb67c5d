/* Keeps outputs off inputs and off each other. What exists is compared by identity, which sees through links and
   through a file system that ignores letter case. What does not yet exist is compared by its resolved path. */
#include "base/ascii.h"
#include "cli/io/outputs.h"

#include <string.h>

typedef struct claim {
    const char *path;
    const char *place; /* null if nothing can be lost there */
    path_facts facts;
} claim;

static claim claim_of(arena *memory, const char *path)
{
    path_facts direct = ric_look_at(path);

    if (direct.error == 0 && !direct.is_regular) {
        return (claim){.path = path};
    }

    const char *resolved = ric_resolve_path(memory, path);

    return (claim){path, resolved, direct.error == 0 || resolved == NULL ? direct : ric_look_at(resolved)};
}

static bool is_same_file(path_facts left, path_facts right)
{
    return left.is_regular && right.is_regular && left.identity == right.identity;
}

/* Letter case is ignored everywhere, so that a command line is safe on any system if it is on this one. */
static bool is_at_or_under(const char *inner, const char *outer)
{
    return starts_in_any_case(inner, outer) && (inner[strlen(outer)] == '\0' || inner[strlen(outer)] == '/');
}

static bool is_input(arena *memory, const claim *output, const input_file *file)
{
    if (file->facts.error == 0) {
        return is_same_file(output->facts, file->facts);
    }

    const char *missing = ric_resolve_path(memory, file->path);

    return missing != NULL && strcmp(output->place, missing) == 0;
}

static const char *fault_against_inputs(const input_set *inputs, const claim *output)
{
    for (size_t i = 0; i < inputs->files.count; i++) {
        if (is_input(inputs->memory, output, &inputs->files.items[i])) {
            return ric_arena_format(inputs->memory, "writing '%s' would replace the input '%s'", output->path,
                                    inputs->files.items[i].path);
        }
    }

    return NULL;
}

static const char *fault_against_content(const input_set *inputs, const claim *output)
{
    arena *memory = inputs->memory;

    /* A slip of the shell's completion can name content that is not among this run's inputs. */
    if (ric_is_named_as_content(output->path)) {
        return ric_arena_format(memory, "'%s' is named as content is; give the output another extension", output->path);
    }

    const char *fault = fault_against_inputs(inputs, output);

    if (fault == NULL && ric_is_named_as_content(output->place)) {
        return ric_arena_format(memory, "'%s' leads to '%s', which is named as content is", output->path,
                                output->place);
    }

    return fault;
}

const char *ric_check_patch_output(const input_set *inputs, const char *path)
{
    claim output = claim_of(inputs->memory, path);
    const char *fault = output.place != NULL ? fault_against_inputs(inputs, &output) : NULL;

    for (size_t i = 0; fault == NULL && output.place != NULL && i < inputs->folders.count; i++) {
        const char *folder = ric_resolve_path(inputs->memory, inputs->folders.items[i]);

        if (folder != NULL && ric_is_named_as_content(output.place) && is_at_or_under(output.place, folder)) {
            fault = ric_arena_format(inputs->memory,
                                     "'%s' is within the input '%s', but a patch must be an input of its "
                                     "own, after what it changes",
                                     path, inputs->folders.items[i]);
        }
    }

    return fault;
}

static bool overlap(const claim *left, const claim *right)
{
    return is_same_file(left->facts, right->facts) || is_at_or_under(left->place, right->place) ||
           is_at_or_under(right->place, left->place);
}

const char *ric_check_outputs(const input_set *inputs, const char *const *paths, size_t count)
{
    arena *memory = inputs->memory;
    claim *claims = NEW_ARRAY(memory, claim, count);
    const char *fault = NULL;

    for (size_t i = 0; i < count && fault == NULL; i++) {
        claims[i] = claim_of(memory, paths[i]);

        if (claims[i].place == NULL) {
            continue;
        }

        fault = fault_against_content(inputs, &claims[i]);

        for (size_t j = 0; j < i && fault == NULL; j++) {
            if (claims[j].place != NULL && overlap(&claims[i], &claims[j])) {
                fault = ric_arena_format(memory, "writing '%s' would replace the output '%s'", paths[i], paths[j]);
            }
        }
    }

    return fault;
}
