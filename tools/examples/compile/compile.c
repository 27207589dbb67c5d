/* Compiles YAML from a string, and plays the scene in it. */
#include "ricasso.h"
#include "ricasso/compiler.h"

#include <stdio.h>
#include <stdlib.h>

static const char yaml[] = "creatures: {sentry: {}}\n"
                           "scenes:\n"
                           "  watch:\n"
                           "    units: {sentry: {creature: sentry, at: [1, 1]}}\n"
                           "    outcomes: {dawn: {when: {beat: {at_least: 3}}, result: victory}}\n";

int main(void)
{
    ric_source source = {.name = "watch.yaml", .bytes = yaml, .size = sizeof yaml - 1};
    ric_compilation *compiled = NULL;
    const char *report = NULL;
    ric_compile_status status = ric_compile(&(ric_compile_desc){.sources = &source, .source_count = 1}, &compiled);

    ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_TEXT, &report);
    printf("%s%s\n", report, ric_compile_status_text(status));

    const ric_pack *pack = ric_compiled_pack(compiled);
    ric_world_desc desc = {.scene = pack != NULL ? ric_find(pack, RIC_KIND_SCENE, "watch") : 0, .seed = 1};
    size_t size = pack != NULL ? ric_world_size(pack, &desc) : 0;
    ric_world *world = size > 0 ? malloc(size) : NULL;
    ric_step step = {.status = RIC_STEP_FAILED};

    if (world != NULL && ric_world_init(pack, world, size, &desc) == RIC_OK) {
        do {
            step = ric_world_step(world);
        } while (step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED);
        printf("beat %u: %s\n", (unsigned)step.beat, ric_name(pack, RIC_KIND_OUTCOME, step.outcome));
    }

    free(world);
    ric_free_compilation(compiled);
    return step.status == RIC_STEP_ENDED ? EXIT_SUCCESS : EXIT_FAILURE;
}
