/* The worth of a spot with n beats left comes from that of the spots that it leads to: with n left if they are in the
   same beat, and otherwise with n - 1. So the spots are gone through once for each beat, each after those of its own
   beat that it leads to. What was not explored is worth nothing to the lower bound, and everything to the upper. */
#include "analysis/solve/prospects.h"

#include <string.h>

/* A spot's row: the two bounds, and then the chance of each outcome that was reached. */
enum {
    AT_LEAST,
    AT_MOST,
    FIRST_CHANCE
};

typedef struct ledger {
    const graph *explored;
    bool is_whole; /* within the beats, so the bounds are equal */
    size_t width;
    double *rows[2]; /* by an edge's beats */
    word_list outcomes;
    word_list order;
} ledger;

static void *borrow(const graph *explored, size_t count, size_t size)
{
    arena *memory = explored->states.table->memory;

    if (count >= SIZE_MAX / size) {
        ric_arena_fail(memory);
    }

    return memset(ric_arena_resize(memory, NULL, (count + 1) * size), 0, (count + 1) * size);
}

static void give_back(const graph *explored, void *borrowed)
{
    ric_arena_resize(explored->states.table->memory, borrowed, 0);
}

/* All the edges of a spot lie together. */
static uint32_t first_edge_of(const graph *explored, const spot *one)
{
    return explored->choices.items[one->first_choice];
}

static uint32_t end_of_edges(const graph *explored, const spot *one)
{
    return explored->choices.items[one->first_choice + one->choice_count];
}

ric_verdict ric_verdict_of(const game_table *table, uint32_t outcome)
{
    uint32_t first = RIC_ROWS(table->pack, scenes)[table->scene].outcomes.first;

    return (ric_verdict)RIC_ROWS(table->pack, outcomes)[first + outcome].verdict;
}

/* Depth first. Within a beat play only goes forward, so there are no cycles. */
static void put_in_order(ledger *book, uint32_t beats)
{
    const graph *explored = book->explored;
    arena *memory = explored->states.table->memory;
    uint32_t *progress = borrow(explored, explored->spots.count, sizeof *progress); /* 1 + the edges looked at */
    word_list stack = {0};

    for (uint32_t root = 0; root < explored->spots.count; root++) {
        if (progress[root] == 0 && explored->spots.items[root].earliest <= beats) {
            progress[root] = 1;
            PUSH(memory, &stack, root);
        }

        while (stack.count > 0) {
            uint32_t at = stack.items[stack.count - 1];
            const spot *one = &explored->spots.items[at];
            uint32_t next = first_edge_of(explored, one) + progress[at]++ - 1;

            if (next == end_of_edges(explored, one)) {
                stack.count--;
                PUSH(memory, &book->order, at);
            } else if (explored->edges.items[next].beats == 0 && progress[explored->edges.items[next].to] == 0) {
                progress[explored->edges.items[next].to] = 1;
                PUSH(memory, &stack, explored->edges.items[next].to);
            }
        }
    }

    DROP(memory, &stack);
    give_back(explored, progress);
}

static void weigh_leaf(const ledger *book, uint32_t at, double *row)
{
    const graph *explored = book->explored;

    row[AT_MOST] = at == SPOT_UNKNOWN || at >= explored->first_state;

    for (size_t i = 0; i < book->outcomes.count; i++) {
        if (at == SPOT_FIRST_OUTCOME + book->outcomes.items[i]) {
            row[FIRST_CHANCE + i] = 1;
            row[AT_LEAST] = ric_verdict_of(explored->states.table, book->outcomes.items[i]) == RIC_VERDICT_VICTORY;
            row[AT_MOST] = row[AT_LEAST];
        }
    }
}

static inline double mean_of(const ledger *book, uint32_t choice, size_t column)
{
    const graph *explored = book->explored;
    double mean = 0;

    for (uint32_t i = explored->choices.items[choice]; i < explored->choices.items[choice + 1]; i++) {
        const edge *way = &explored->edges.items[i];

        mean += way->chance * book->rows[way->beats][way->to * book->width + column];
    }

    return mean < 1 ? mean : 1;
}

static void weigh_spot(const ledger *book, const spot *one, double *row)
{
    uint32_t best = one->first_choice;

    row[AT_LEAST] = 0;
    row[AT_MOST] = 0;

    for (uint32_t choice = best; choice < one->first_choice + one->choice_count; choice++) {
        double least = mean_of(book, choice, AT_LEAST);
        double most = book->is_whole ? least : mean_of(book, choice, AT_MOST);

        best = least > row[AT_LEAST] ? choice : best;
        row[AT_LEAST] = least > row[AT_LEAST] ? least : row[AT_LEAST];
        row[AT_MOST] = most > row[AT_MOST] ? most : row[AT_MOST];
    }

    for (size_t column = FIRST_CHANCE; column < book->width; column++) {
        row[column] = mean_of(book, best, column);
    }
}

/* Weighs the spots that can be reached by a beat. Returns whether any differs from what it was with a beat less left.
 */
static bool weigh_spots(const ledger *book, uint32_t beat)
{
    bool has_changed = false;

    for (size_t i = 0; i < book->order.count; i++) {
        size_t at = book->order.items[i];
        const spot *one = &book->explored->spots.items[at];
        double *row = &book->rows[0][at * book->width];

        if (one->earliest > beat && at != SPOT_UNKNOWN) {
            continue;
        }

        if (one->choice_count == 0) {
            weigh_leaf(book, (uint32_t)at, row);
        } else {
            weigh_spot(book, one, row);
        }

        for (size_t column = 0; column < book->width; column++) {
            has_changed |= row[column] != book->rows[1][at * book->width + column];
        }
    }

    return has_changed;
}

prospects ric_weigh_prospects(const graph *explored, uint32_t beats)
{
    arena *memory = explored->states.table->memory;
    uint32_t outcome_count = explored->first_state - SPOT_FIRST_OUTCOME;
    ledger book = {.explored = explored, .is_whole = explored->whole_beats > beats};

    for (uint32_t outcome = 0; outcome < outcome_count; outcome++) {
        if (explored->spots.items[SPOT_FIRST_OUTCOME + outcome].earliest <= beats) {
            PUSH(memory, &book.outcomes, outcome);
        }
    }

    book.width = FIRST_CHANCE + book.outcomes.count;
    book.rows[0] = borrow(explored, explored->spots.count, book.width * sizeof(double));
    book.rows[1] = borrow(explored, explored->spots.count, book.width * sizeof(double));
    put_in_order(&book, beats);

    for (uint32_t beat = beats; weigh_spots(&book, beat) && beat > 0; beat--) {
        double *weighed = book.rows[0];

        book.rows[0] = book.rows[1];
        book.rows[1] = weighed;
    }

    const double *row = &book.rows[0][explored->start * book.width];
    prospects found = {row[AT_LEAST], row[AT_MOST], NEW_ARRAY(memory, double, (size_t)outcome_count + 1)};

    for (size_t i = 0; i < book.outcomes.count; i++) {
        found.chances[book.outcomes.items[i]] = row[FIRST_CHANCE + i];
    }

    give_back(explored, book.rows[0]);
    give_back(explored, book.rows[1]);
    DROP(memory, &book.order);
    return found;
}

/* ---- Dead ends. Hope spreads backward from the endings, and from all that is unknown. ---- */

/* The spots that lead to `to` are sources[firsts[to]] up to sources[firsts[to + 1]]. */
static void list_sources(const graph *explored, uint32_t *firsts, uint32_t *sources)
{
    for (size_t i = 0; i < explored->edges.count; i++) {
        firsts[explored->edges.items[i].to]++;
    }

    for (size_t at = 1; at <= explored->spots.count; at++) {
        firsts[at] += firsts[at - 1];
    }

    for (uint32_t at = 0; at < explored->spots.count; at++) {
        const spot *one = &explored->spots.items[at];

        for (uint32_t i = first_edge_of(explored, one); i < end_of_edges(explored, one); i++) {
            sources[--firsts[explored->edges.items[i].to]] = at;
        }
    }
}

static void spread_hope(const graph *explored, bool *has_hope)
{
    uint32_t *firsts = borrow(explored, explored->spots.count, sizeof *firsts);
    uint32_t *sources = borrow(explored, explored->edges.count, sizeof *sources);
    uint32_t *queue = borrow(explored, explored->spots.count, sizeof *queue);
    size_t count = 0;

    list_sources(explored, firsts, sources);

    for (uint32_t at = 0; at < explored->spots.count; at++) {
        has_hope[at] = explored->spots.items[at].choice_count == 0 && at != SPOT_FAILED;
        queue[count] = at;
        count += has_hope[at];
    }

    for (size_t next = 0; next < count; next++) {
        for (uint32_t i = firsts[queue[next]]; i < firsts[queue[next] + 1]; i++) {
            queue[count] = sources[i];
            count += !has_hope[sources[i]];
            has_hope[sources[i]] = true;
        }
    }

    give_back(explored, firsts);
    give_back(explored, sources);
    give_back(explored, queue);
}

uint32_t ric_find_dead_end(const graph *explored)
{
    bool *has_hope = borrow(explored, explored->spots.count, sizeof *has_hope);
    uint32_t found = SPOT_UNKNOWN;

    spread_hope(explored, has_hope);

    for (uint32_t at = 0; at < explored->spots.count; at++) {
        if (!has_hope[at] && explored->spots.items[at].earliest < explored->spots.items[found].earliest) {
            found = at;
        }
    }

    give_back(explored, has_hope);
    return found;
}
