/* Runs the stages in order. */
#include "compiler.h"

#include "pack/pack.h"
#include "read/inputs.h"
#include "read/yaml.h"
#include "resolve/resolve.h"

#include <stdio.h>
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
    c->kinds = NEW_ARRAY(memory, kind_definitions, count + 1);

    for (size_t i = 0; i < count; i++) {
        c->kinds[i].kind = ric_kind_at(i);
    }

    return c;
}

void ric_refuse(compiler *c, place at, const char *message)
{
    if (!c->refused) {
        ric_report(c, CODE_LIMIT, at, "%s", message);
    }

    c->refused = true;
}

symbol *ric_symbol_from(compiler *c, const char *text)
{
    return ric_intern(c->memory, &c->symbols, text, strlen(text));
}

static bool is_sound(const compiler *c)
{
    return c->diagnostics.errors == 0;
}

static void run_hook(compiler *c, void (*hook)(compiler *c))
{
    if (hook != NULL && !c->refused) {
        hook(c);
    }
}

static void run_stages(compiler *c)
{
    for (size_t i = 0; i < c->files.count && !c->refused; i++) {
        ric_read_yaml(c, c->files.items[i]);
    }

    run_hook(c, ric_resolve);

    for (size_t i = 0; ric_layer_at(i) != NULL; i++) {
        run_hook(c, ric_layer_at(i)->expand);
    }

    if (!is_sound(c)) {
        return;
    }

    for (size_t i = 0; ric_layer_at(i) != NULL; i++) {
        run_hook(c, ric_layer_at(i)->check);
    }

    if (is_sound(c)) {
        ric_pack_content(c);
    }

    for (size_t i = 0; ric_layer_at(i) != NULL && is_sound(c); i++) {
        run_hook(c, ric_layer_at(i)->verify);
    }
}

bool ric_compile(compiler *c)
{
    ric_read_inputs(c);

    /* With an input missing, every use of what it defines would be an error too. */
    if (!c->diagnostics.unreadable) {
        run_stages(c);
    }

    ric_sort_diagnostics(c);
    return is_sound(c);
}
