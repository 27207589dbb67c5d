#include "support/content.h"

#include "cli/io/inputs.h"
#include "diagnostics/render.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static arena content_memory;

compiler *try_compiling(const char *path, const char *yaml)
{
    compiler *c = ric_compiler_new(&content_memory);
    if (path != NULL) {
        ric_add_inputs(c, &path, 1);
    }
    if (yaml != NULL) {
        ric_add_source(c, "test.yaml", yaml, strlen(yaml), 1);
    }

    ric_run_stages(c);

    return c;
}

const ric_pack *compile_pack(const char *path, const char *yaml)
{
    compiler *c = try_compiling(path, yaml);
    if (c->diagnostics.errors > 0) {
        buffer report = {.memory = c->memory};

        ric_render_text(c, &report, false);
        (void)fputs(ric_buffer_text(&report), stderr);
        ck_abort_msg("the content does not compile");
    }

    return &c->pack;
}

ric_id id_of(const ric_pack *pack, ric_kind of, const char *text)
{
    ric_id id = ric_find(pack, of, text);
    ck_assert_msg(id != 0, "the pack has no '%s'", text);

    return id;
}

void free_compiled_content(void)
{
    ric_arena_free(&content_memory);
    content_memory = (arena){0};
}
