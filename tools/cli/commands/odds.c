#include "cli/odds/query.h"

#define MAX_DRAWS UINT64_C(1000000000)

static void draw_sample(odds_query *query, uint64_t seed)
{
    ric_rng rng = ric_rng_seed(seed);

    for (uint64_t i = 0; i < query->draws; i++) {
        ric_hit hit = ric_pick_hit(&query->c->pack, &query->attack, &query->defender, &rng);

        query->counts[hit.part]++;
        query->landed += hit.end == RIC_END_HIT;
        query->blocked += hit.end == RIC_END_BLOCKED;
    }
}

static void print_for_people(const odds_query *query)
{
    print_odds_table(query);

    if (query->wearer != NULL) {
        print_exchange(query);
    }

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (ric_part_set_has(query->explained, i)) {
            explain_part(query, i);
        }
    }
}

static int run_odds(invocation *call)
{
    odds_query *query = NEW(call->memory, odds_query);
    uint64_t seed = 1;

    if (!option_number(call, "sample", 1, MAX_DRAWS, &query->draws) ||
        !option_number(call, "seed", 0, UINT64_MAX, &seed)) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK || !read_odds_query(call, query) || !read_equipment(call, query)) {
        return status != STATUS_OK ? status : STATUS_USAGE;
    }

    query->odds =
        ric_hit_odds(&query->c->pack, &query->attack, &query->defender, query->chances, LENGTH_OF(query->chances));
    draw_sample(query, seed);
    (option_is(call, "format", "json") ? print_odds_json : print_for_people)(query);
    return STATUS_OK;
}

static const option options[] = {
    {"stance", "STANCE", "The defender's stance, whatever its technique implies.", .required = true},
    {"attack", "TECHNIQUE", .help = "The attack. Without one, every height is alike."},
    {"angle", "ANGLE", "Where the attacker stands.",
     CHOICES("none", "frontal", "inside", "outside", "inside_flank", "outside_flank", "rear")},
    {"defense", "TECHNIQUE", .help = "What the defender is performing."},
    {"footwork", "TECHNIQUE", .help = "The defender's footwork, in place of the defense's own."},
    {"grip", "GRIP", .help = "The defender's grip."},
    {"body", "BODY", .help = "The defender's body, if it is one that extends the stance's."},
    {"left-handed", .help = "The defender is left-handed."},
    {"missing", "PART,...", "Parts that the defender has lost.", .is_list = true},
    {"weapon", "WEAPON", .help = "The attacker's weapon. Also show how the blow ends, and its damage."},
    {"armor", "ARMOR,...", "What the defender wears. Also show the gaps that it leaves from each angle.",
     .is_list = true},
    {"explain", "PART", "Show each factor of a part's chance, and the line that it comes from.", .is_list = true},
    {"sample", "N", .help = "Also make N real picks, and show how they fell."},
    {"seed", "N", .help = "The seed for those picks. The default is 1."},
    FORMAT_OPTION,
    STRICT_OPTION,
    WATCH_OPTION,
    {0},
};

const command odds_command = {
    .name = "odds",
    .operands = "INPUT...",
    .summary = "Show where blows land",
    .description =
        "Prints the exact chance that a blow is blocked, and the chance that one that lands strikes each part, as the "
        "runtime computes them.",
    .example = "content --stance standing_frontwise --attack thrust --explain head",
    .options = options,
    .run = run_odds,
};
