#include "runner.h"

#include "errands.h"
#include "famine.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SOURCES = 200
};

static ric_source sources[MOST_SOURCES];
static ric_compile_desc content = {.sources = sources};
static char report[4096];

char *add_errand_source(size_t size)
{
    char *bytes = content.source_count < MOST_SOURCES ? malloc(size + 1) : NULL;

    if (bytes != NULL) {
        sources[content.source_count++] = (ric_source){.name = "errand.yaml", .bytes = bytes, .size = size};
    }

    return bytes;
}

static const char *starve_errand(size_t index, const errand_result *fed, size_t stride)
{
    long held = blocks_held();

    /* The schema and the manual's pages make ten thousand allocations in a few loops. Failing each takes minutes. */
    if (strcmp(errand_name(index), "reference") == 0) {
        stride *= 197;
    }

    for (size_t refused = 1; refused <= fed->allocations; refused += stride) {
        errand_result starved = run_errand(index, &content, refused);

        if (blocks_held() != held) {
            return "it leaks when starved";
        }

        if (starved.status != RIC_COMPILE_OUT_OF_MEMORY) {
            return "it hides a lack of memory";
        }

        if (starved.recovered && starved.digest != fed->digest) {
            return "a second try gives other text";
        }
    }

    return "none";
}

const char *run_errands(size_t stride)
{
    report[0] = '\0';

    for (size_t i = 0; i < errand_count(); i++) {
        long held = blocks_held();
        errand_result fed = run_errand(i, &content, 0);
        const char *fault = blocks_held() != held ? "it leaks" : stride > 0 ? starve_errand(i, &fed, stride) : "none";
        size_t used = strlen(report);

        (void)snprintf(report + used, sizeof report - used, "%s|%s|%zu|%016" PRIx64 "|%zu|%s\n", errand_name(i),
                       ric_compile_status_text(fed.status), fed.size, fed.digest, fed.allocations, fault);
    }

    start_famine(0);

    while (content.source_count > 0) {
        free((void *)sources[--content.source_count].bytes);
    }

    return report;
}
