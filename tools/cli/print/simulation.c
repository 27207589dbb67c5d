#include "cli/print/simulation.h"
#include "analysis/simulate/statistics.h"
#include "cli/replay.h"
#include "keys/keys.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    PARTS_SHOWN = 12,
    NARROWEST_NAME = 20
};

typedef struct named_row {
    const char *name;
    const uint64_t *counts;
    uint64_t rank; /* the highest comes first */
} named_row;

typedef struct row_list {
    ARRAY(named_row) rows;
    measures totals;
    int width;
} row_list;

static void add_row(arena *memory, row_list *list, const char *name, const uint64_t *counts, uint64_t rank)
{
    if (rank == 0) {
        return;
    }

    PUSH(memory, &list->rows, ((named_row){name, counts, rank}));
    list->width = (int)strlen(name) > list->width ? (int)strlen(name) : list->width;

    for (size_t i = 0; i < MEASURE_COUNT; i++) {
        list->totals[i] += counts[i];
    }
}

static int compare_rows(const void *left_row, const void *right_row)
{
    const named_row *left = left_row;
    const named_row *right = right_row;

    return left->rank != right->rank ? (left->rank < right->rank) - (left->rank > right->rank)
                                     : strcmp(left->name, right->name);
}

/* Returns false, printing nothing, if the table would be empty. */
static bool start_table(row_list *list, const char *title, const char *headings)
{
    if (list->rows.count == 0) {
        return false;
    }

    qsort(list->rows.items, list->rows.count, sizeof(named_row), compare_rows);
    (void)printf("\n%-*s%s\n", list->width + 2, title, headings);
    return true;
}

static void print_ratio(uint64_t top, uint64_t bottom, bool is_share)
{
    if (bottom == 0) {
        (void)printf("%10s", "-");
    } else if (is_share) {
        (void)printf("%9.1f%%", 100 * (double)top / (double)bottom);
    } else {
        (void)printf("%10.2f", (double)top / (double)bottom);
    }
}

/* Ends a row with the damage of a hit and the share of all kills. */
static void print_harm(const uint64_t *counts, uint64_t kills)
{
    print_ratio(counts[MEASURE_DAMAGE], counts[MEASURE_HITS], false);
    print_ratio(counts[MEASURE_KILLS], counts[MEASURE_KILLS] > 0 ? kills : 0, true);
    (void)putchar('\n');
}

static void print_ending(const tally *sums, size_t ending, int width)
{
    estimate found = ric_estimate_rate(sums->endings[ending], sums->runs);
    ric_verdict verdict = ric_ending_verdict(sums, ending);

    (void)printf("  %-*s  %-8s%10" PRIu64 "%8.1f%%  %5.1f to %5.1f%%", width, ric_ending_name(sums, ending),
                 verdict != RIC_VERDICT_NONE ? ric_word(ric_verdict_words, verdict) : "-", sums->endings[ending],
                 100 * found.rate, 100 * found.low, 100 * found.high);

    if (sums->endings[ending] > 0) {
        (void)printf("  %" PRIu64, sums->first_seeds[ending]);
    }

    (void)putchar('\n');
}

static void print_endings(const tally *sums)
{
    int width = NARROWEST_NAME;

    for (size_t i = 0; i < sums->ending_count; i++) {
        width = (int)strlen(ric_ending_name(sums, i)) > width ? (int)strlen(ric_ending_name(sums, i)) : width;
    }

    (void)printf("\n%-*s  result        runs     rate     95%% interval  seed\n", width + 2, "Outcomes");

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        print_ending(sums, i, width);
    }

    for (size_t i = 0; i < ENDING_FIRST_OUTCOME; i++) {
        if (sums->endings[i] > 0) {
            print_ending(sums, i, width);
        }
    }

    (void)printf("\nBeats: mean %.1f, shortest %u, median %u, 90%% within %u, longest %u\n", ric_mean_length(sums),
                 (unsigned)ric_length_percentile(sums, 0), (unsigned)ric_length_percentile(sums, 50),
                 (unsigned)ric_length_percentile(sums, 90), (unsigned)ric_length_percentile(sums, 100));
}

static void print_units(arena *memory, const tally *sums)
{
    int width = NARROWEST_NAME;
    size_t printed = 0;

    for (size_t row = 1; row <= ric_unit_row_count(sums); row++) {
        int length = sums->units[row][FEAT_APPEARED] > 0 ? (int)strlen(ric_unit_row_name(memory, sums, row)) : 0;

        width = length > width ? length : width;
    }

    for (size_t row = 1; row <= ric_unit_row_count(sums); row++) {
        const uint64_t *counts = sums->units[row];

        if (counts[FEAT_APPEARED] == 0) {
            continue;
        }

        if (printed++ == 0) {
            (void)printf("\n%-*s  survives dealt/run taken/run kills/run\n", width + 2, "Units");
        }

        (void)printf("  %-*s", width, ric_unit_row_name(memory, sums, row));
        print_ratio(counts[FEAT_SURVIVED], counts[FEAT_APPEARED], true);
        print_ratio(counts[FEAT_DAMAGE_DEALT], sums->runs, false);
        print_ratio(counts[FEAT_DAMAGE_TAKEN], sums->runs, false);
        print_ratio(counts[FEAT_KILLS], sums->runs, false);
        (void)putchar('\n');
    }
}

/* Returns how many kills there were in all. */
static uint64_t print_techniques(arena *memory, const tally *sums)
{
    const ric_pack *pack = sums->plan->pack;
    row_list list = {.width = NARROWEST_NAME};

    add_row(memory, &list, "(health effects)", sums->techniques[0], sums->techniques[0][MEASURE_KILLS] > 0);

    for (uint32_t id = 1; id <= ric_count(pack, RIC_KIND_TECHNIQUE); id++) {
        const uint64_t *counts = sums->techniques[id];

        add_row(memory, &list, ric_id_text(pack, RIC_KIND_TECHNIQUE, (ric_id)id), counts,
                counts[MEASURE_USES] + counts[MEASURE_FAILED] + counts[MEASURE_INTERRUPTED]);
    }

    if (!start_table(&list, "Techniques", "  uses/run  lost/run       hit   blocked    damage     kills")) {
        return 0;
    }

    for (size_t i = 0; i < list.rows.count; i++) {
        const uint64_t *counts = list.rows.items[i].counts;
        uint64_t runs = counts != sums->techniques[0] ? sums->runs : 0;

        (void)printf("  %-*s", list.width, list.rows.items[i].name);
        print_ratio(counts[MEASURE_USES], runs, false);
        print_ratio(counts[MEASURE_FAILED] + counts[MEASURE_INTERRUPTED], runs, false);
        print_ratio(counts[MEASURE_HITS], counts[MEASURE_STRIKES], true);
        print_ratio(counts[MEASURE_BLOCKED], counts[MEASURE_STRIKES], true);
        print_harm(counts, list.totals[MEASURE_KILLS]);
    }

    if (list.totals[MEASURE_STRIKES] > 0) {
        (void)printf("  %-*s%20s", list.width, "(all blows)", "");
        print_ratio(list.totals[MEASURE_HITS], list.totals[MEASURE_STRIKES], true);
        print_ratio(list.totals[MEASURE_BLOCKED], list.totals[MEASURE_STRIKES], true);
        print_ratio(list.totals[MEASURE_DAMAGE], list.totals[MEASURE_HITS], false);
        (void)putchar('\n');
    }

    return list.totals[MEASURE_KILLS];
}

static void print_arcs(arena *memory, const tally *sums, uint64_t kills)
{
    row_list list = {.width = NARROWEST_NAME};

    for (size_t arc = RIC_ARC_FRONT; arc <= RIC_ARC_BACKSTAB; arc++) {
        add_row(memory, &list, ric_word(ric_arc_words, (uint32_t)arc), sums->arcs[arc],
                sums->arcs[arc][MEASURE_STRIKES]);
    }

    if (!start_table(&list, "Arcs", "   strikes       hit    damage     kills")) {
        return;
    }

    for (size_t i = 0; i < list.rows.count; i++) {
        const uint64_t *counts = list.rows.items[i].counts;

        (void)printf("  %-*s", list.width, list.rows.items[i].name);
        print_ratio(counts[MEASURE_STRIKES], list.totals[MEASURE_STRIKES], true);
        print_ratio(counts[MEASURE_HITS], counts[MEASURE_STRIKES], true);
        print_harm(counts, kills);
    }
}

/* The parts that are hit most, and any other that takes a twentieth of the kills. */
static void print_parts(arena *memory, const tally *sums, ric_id body, uint64_t kills)
{
    const ric_pack *pack = sums->plan->pack;
    row_list list = {.width = NARROWEST_NAME};
    const char *title = ric_arena_format(memory, "Parts of %s", ric_id_text(pack, RIC_KIND_BODY, body));
    measures others = {0};

    for (ric_id part = 1; part <= ric_part_count(pack, body); part++) {
        const uint64_t *counts = sums->parts[sums->first_parts[body] + part];

        add_row(memory, &list, ric_part(pack, body, part).id_text, counts, counts[MEASURE_HITS]);
    }

    list.width = (int)strlen(title) > list.width ? (int)strlen(title) : list.width;

    if (!start_table(&list, title, "      hits    damage     kills")) {
        return;
    }

    for (size_t i = 0; i <= list.rows.count; i++) {
        named_row row = i < list.rows.count ? list.rows.items[i] : (named_row){"(the rest)", others, 0};

        if (i >= PARTS_SHOWN && i < list.rows.count && row.counts[MEASURE_KILLS] * 20 <= kills) {
            for (size_t j = 0; j < MEASURE_COUNT; j++) {
                others[j] += row.counts[j];
            }
        } else if (row.counts[MEASURE_HITS] > 0) {
            (void)printf("  %-*s", list.width, row.name);
            print_ratio(row.counts[MEASURE_HITS], list.totals[MEASURE_HITS], true);
            print_harm(row.counts, kills);
        }
    }
}

static void print_happenings(const tally *sums, happening which)
{
    static const char *const titles[HAPPENING_COUNT] = {
        [HAPPENING_SUMMONED] = "Summoned",
        [HAPPENING_NO_ROOM] = "No room to summon",
        [HAPPENING_BROKEN] = "Armor broken",
        [HAPPENING_RAN_OUT] = "Cannot pay for another",
        [HAPPENING_FAILED] = "Why techniques failed",
    };
    size_t printed = 0;

    for (size_t subject = 1; subject <= ric_subject_count(sums, which); subject++) {
        if (sums->happenings[which][subject] == 0) {
            continue;
        }

        if (printed++ == 0) {
            (void)printf("\n%-*s   per run\n", NARROWEST_NAME + 2, titles[which]);
        }

        (void)printf("  %-*s", NARROWEST_NAME, ric_subject_name(sums, which, subject));
        print_ratio(sums->happenings[which][subject], sums->runs, false);
        (void)putchar('\n');
    }
}

void print_simulation(const invocation *call, const batch *work, const tally *sums)
{
    const play_plan *plan = work->plan;
    const char *scene = ric_id_text(plan->pack, RIC_KIND_SCENE, plan->scene);
    const char *beats =
        plan->beats != DEFAULT_BEATS ? ric_arena_format(call->memory, " --beats %u", (unsigned)plan->beats) : "";
    uint64_t seed = sums->endings[ENDING_ERROR] > 0 ? sums->first_seeds[ENDING_ERROR] : work->first_seed;

    (void)printf("%s: %" PRIu64 " run%s, seeds %" PRIu64 "..%" PRIu64 "\n", scene, sums->runs,
                 sums->runs == 1 ? "" : "s", work->first_seed, work->first_seed + (work->runs - 1));
    print_endings(sums);
    print_units(call->memory, sums);

    uint64_t kills = print_techniques(call->memory, sums);

    print_arcs(call->memory, sums, kills);

    for (uint32_t body = 1; body <= ric_count(plan->pack, RIC_KIND_BODY); body++) {
        print_parts(call->memory, sums, (ric_id)body, kills);
    }

    for (happening which = 0; which < HAPPENING_COUNT; which++) {
        print_happenings(sums, which);
    }

    (void)fputs("\nTo watch a seed: ", stdout);
    ric_print_text(call->memory, stdout, run_command_line(call));
    (void)printf(" --scene %s%s --seed %" PRIu64 "\n", scene, beats, seed);
}
