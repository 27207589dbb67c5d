/* Runs the stages in order. */
#include "compiler.h"

#include "base/content_limits.h"
#include "check/check.h"
#include "expand/body.h"
#include "expand/formation.h"
#include "expand/pairings.h"
#include "expand/world.h"
#include "pack/pack.h"
#include "read/assignment.h"
#include "read/yaml.h"
#include "resolve/resolve.h"
#include "verify/verify.h"

#include <string.h>

compiler *ric_compiler_new(arena *memory)
{
    compiler *c = NEW(memory, compiler);
    size_t count = 0;

    while (ric_kind_at(count) != NULL) {
        count++;
    }

    c->memory = memory;
    c->scratch.memory = memory;
    c->builder = NEW(memory, pack_builder);
    c->kinds = NEW_ARRAY(memory, kind_definitions, count + 1);

    for (size_t i = 0; i < count; i++) {
        c->kinds[i].kind = ric_kind_at(i);
    }

    return c;
}

static source_file *new_source(compiler *c, const char *name)
{
    source_file *file = NEW(c->memory, source_file);

    *file = (source_file){.path = ric_arena_format(c->memory, "%s", name), .order = (uint32_t)c->files.count};
    return file;
}

void ric_add_source(compiler *c, const char *name, const void *bytes, size_t size, uint32_t input)
{
    source_file *file = new_source(c, name);

    file->input = input;
    PUSH(c->memory, &c->files, file);

    if (size > MAX_FILE_SIZE) {
        ric_refuse(c, (place){.file = file}, "the file is larger than 64 MiB, the limit; split it");
        return;
    }

    file->text = ric_arena_take(c->memory, size + 1, 1);
    file->size = size;

    if (size > 0) {
        memcpy(file->text, bytes, size);
    }
}

void ric_add_assignment(compiler *c, const char *option, const char *text)
{
    ric_add_source(c, option, text, strlen(text), UINT32_MAX);
    c->files.items[c->files.count - 1]->is_option = true;
}

compiler *ric_compiler_like(arena *memory, const compiler *model)
{
    compiler *c = ric_compiler_new(memory);

    for (size_t i = 0; i < model->files.count; i++) {
        const source_file *file = model->files.items[i];

        ric_add_source(c, file->path, file->text, file->size, file->input);
        c->files.items[i]->is_option = file->is_option;
    }

    return c;
}

void ric_add_unreadable(compiler *c, const char *name, const char *why)
{
    ric_report(c, CODE_UNREADABLE, (place){.file = new_source(c, name)}, "cannot read it: %s", why);
}

static bool is_sound(const compiler *c)
{
    return c->diagnostics.errors == 0;
}

typedef void step(compiler *c);

/* These run even after errors, so that one run finds them all. */
static step *const finding_errors[] = {
    ric_resolve,
    ric_expand_bodies,
    ric_expand_maps,
    ric_expand_formations,
    ric_check_exchange_selectors,
    ric_check_creature_stances,
    ric_check_roles,
    ric_check_scenes,
    ric_check_formations,
    ric_check_tests,
};

/* Each of these runs only if there has been no error. */
static step *const building[] = {
    ric_expand_pairings,      ric_number_lineages, ric_check_weights,     ric_check_reach,
    ric_check_techniques,     ric_check_armor,     ric_check_stray_names, ric_check_technique_cycles,
    ric_check_trigger_cycles, ric_check_outcomes,  ric_check_journeys,    ric_check_awaited_states,
    ric_check_awaited_areas,  ric_check_behaviors, ric_check_creatures,   ric_check_attributes,
    ric_check_statuses,       ric_check_modifiers, ric_check_misfits,     ric_check_summons,
    ric_check_turns,          ric_check_nulls,     ric_pack_content,      ric_add_world_sizes,
    ric_verify_statuses,      ric_verify_tests,    ric_verify_kept_ids,
};

static void run_stages(compiler *c)
{
    for (size_t i = 0; i < c->files.count && !c->refused; i++) {
        (c->files.items[i]->is_option ? ric_read_assignment : ric_read_yaml)(c, c->files.items[i]);
    }

    for (size_t i = 0; i < LENGTH_OF(finding_errors) && !c->refused; i++) {
        finding_errors[i](c);
    }

    for (size_t i = 0; i < LENGTH_OF(building) && is_sound(c); i++) {
        building[i](c);
    }
}

bool ric_run_stages(compiler *c)
{
    /* With an input missing, every use of what it defines would be an error too. */
    if (!c->diagnostics.unreadable) {
        run_stages(c);
    }

    ric_sort_diagnostics(c);
    return is_sound(c);
}
