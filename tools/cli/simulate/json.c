/* Everything under "counts" is a sum, so the results of separate ranges of seeds add up key by key. What is worked out
   from the counts stands apart from them. */
#include "analysis/simulate/statistics.h"
#include "cli/simulate/summary.h"
#include "keys/keys.h"

#include <inttypes.h>

static const char *const measure_names[MEASURE_COUNT] = {"uses",    "failed", "interrupted", "strikes",
                                                         "blocked", "hits",   "damage",      "kills"};

/* `count` is how many members the object has so far. */
static void print_name(size_t *count, const char *name)
{
    (void)printf("%s\"%s\": ", (*count)++ > 0 ? ", " : "", name);
}

/* Prints the measures from `first` on, unless all are zero. */
static void print_measures(size_t *count, const char *name, const uint64_t *counts, measure first)
{
    uint64_t any = 0;
    size_t members = 0;

    for (size_t i = first; i < MEASURE_COUNT; i++) {
        any |= counts[i];
    }

    if (any == 0) {
        return;
    }

    print_name(count, name);
    (void)putchar('{');

    for (size_t i = first; i < MEASURE_COUNT; i++) {
        print_name(&members, measure_names[i]);
        (void)printf("%" PRIu64, counts[i]);
    }

    (void)putchar('}');
}

static void print_ending_counts(const tally *sums)
{
    size_t count = 0;

    (void)fputs(",\n  \"outcomes\": {", stdout);

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        print_name(&count, ric_ending_name(sums, i));
        (void)printf("%" PRIu64, sums->endings[i]);
    }

    (void)fputs("},\n  \"no_outcome\": {", stdout);
    count = 0;

    for (size_t i = 0; i < ENDING_FIRST_OUTCOME; i++) {
        print_name(&count, ric_ending_name(sums, i));
        (void)printf("%" PRIu64, sums->endings[i]);
    }

    (void)fputs("},\n  \"beats\": {", stdout);
    count = 0;

    for (uint32_t beat = 0; beat <= sums->plan->beats; beat++) {
        if (sums->lengths[beat] > 0) {
            (void)printf("%s\"%u\": %" PRIu64, count++ > 0 ? ", " : "", (unsigned)beat, sums->lengths[beat]);
        }
    }

    (void)putchar('}');
}

static void print_blow_counts(const tally *sums)
{
    const ric_pack *pack = sums->plan->pack;
    size_t count = 0;

    (void)fputs(",\n  \"techniques\": {", stdout);

    for (uint32_t id = 1; id <= ric_count(pack, RIC_KIND_TECHNIQUE); id++) {
        print_measures(&count, ric_id_text(pack, RIC_KIND_TECHNIQUE, (ric_id)id), sums->techniques[id], MEASURE_USES);
    }

    (void)printf("},\n  \"kills_by_effects\": %" PRIu64 ",\n  \"arcs\": {", sums->techniques[0][MEASURE_KILLS]);
    count = 0;

    for (size_t arc = RIC_ARC_FRONT; arc <= RIC_ARC_BACKSTAB; arc++) {
        print_measures(&count, ric_word(ric_arc_words, (uint32_t)arc), sums->arcs[arc], MEASURE_STRIKES);
    }

    (void)putchar('}');
}

static void print_part_counts(const tally *sums)
{
    const ric_pack *pack = sums->plan->pack;
    size_t bodies = 0;

    (void)fputs(",\n  \"parts\": {", stdout);

    for (uint32_t body = 1; body <= ric_count(pack, RIC_KIND_BODY); body++) {
        size_t count = 0;

        print_name(&bodies, ric_id_text(pack, RIC_KIND_BODY, (ric_id)body));
        (void)putchar('{');

        for (ric_id part = 1; part <= ric_part_count(pack, (ric_id)body); part++) {
            print_measures(&count, ric_part(pack, (ric_id)body, part).id_text,
                           sums->parts[sums->first_parts[body] + part], MEASURE_HITS);
        }

        (void)putchar('}');
    }

    (void)putchar('}');
}

static void print_estimates(const tally *sums, const char *name, size_t first, size_t end)
{
    size_t count = 0;

    (void)printf(",\n \"%s\": {", name);

    for (size_t i = first; i < end; i++) {
        estimate found = ric_estimate_rate(sums->endings[i], sums->runs);

        print_name(&count, ric_ending_name(sums, i));
        (void)printf("{\"rate\": %.9g, \"interval\": [%.9g, %.9g]", found.rate, found.low, found.high);

        if (i >= ENDING_FIRST_OUTCOME) {
            (void)printf(", \"result\": \"%s\"", ric_word(ric_verdict_words, ric_ending_verdict(sums, i)));
        }

        if (sums->endings[i] > 0) {
            (void)printf(", \"seed\": %" PRIu64, sums->first_seeds[i]);
        }

        (void)putchar('}');
    }

    (void)putchar('}');
}

void print_simulation_json(const batch *work, const tally *sums)
{
    const ric_pack *pack = work->plan->pack;

    (void)printf("{\"scene\": \"%s\", \"fingerprint\": \"%016" PRIx64 "\", \"seeds\": [%" PRIu64 ", %" PRIu64 "]",
                 ric_id_text(pack, RIC_KIND_SCENE, work->plan->scene), pack->fingerprint, work->first_seed,
                 work->first_seed + (work->runs - 1));
    print_estimates(sums, "outcomes", ENDING_FIRST_OUTCOME, sums->ending_count);
    print_estimates(sums, "no_outcome", 0, ENDING_FIRST_OUTCOME);
    (void)printf(",\n \"counts\": {\n  \"runs\": %" PRIu64, sums->runs);
    print_ending_counts(sums);
    print_blow_counts(sums);
    print_part_counts(sums);
    (void)puts("}}");
}
