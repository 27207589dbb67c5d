#include "world/invent.h"

#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_WAYS 1024
#define LONGEST_LINE 256
#define TECHNIQUES 6
#define STATUSES 4
#define SQUARES (INVENTED_WIDTH * INVENTED_HEIGHT)

/* A line of the grammar. */
typedef struct way {
    char rule[32];
    char marks[8];
    char text[LONGEST_LINE];
} way;

typedef struct author {
    uint64_t dice;
    const char *without;
    FILE *out;
} author;

/* Each test has a process of its own. */
static way ways[MOST_WAYS];
static int way_count;
static char *latest_text;

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);

    return text != NULL ? (int)strtol(text, NULL, 10) : usual;
}

int first_recipe(void)
{
    return setting("RICASSO_FIRST_RECIPE", 1);
}

int last_recipe(int usual)
{
    return setting("RICASSO_LAST_RECIPE", usual);
}

/* ---- The grammar ---- */

static void read_grammar(void)
{
    FILE *file = fopen("tests/world/grammar.txt", "r");
    char line[LONGEST_LINE];

    ck_assert_ptr_nonnull(file);
    while (fgets(line, sizeof line, file) != NULL) {
        way *next = &ways[way_count];
        if (sscanf(line, "%31[a-z_]", next->rule) != 1) {
            continue;
        }

        const char *rest = line + strlen(next->rule);
        (void)sscanf(rest, "%7[*@!]", next->marks);
        (void)sscanf(rest + strlen(next->marks), " %255[^\n]", next->text);
        ck_assert_int_lt(++way_count, MOST_WAYS);
    }

    (void)fclose(file);
}

static const char *pick_way(author *writer, const char *rule)
{
    const char *picked = NULL;
    int seen = 0;

    for (const way *each = ways; each < ways + way_count; each++) {
        if (strcmp(each->rule, rule) == 0 && strpbrk(each->marks, writer->without) == NULL &&
            random_between(&writer->dice, 0, seen++) == 0) {
            picked = each->text;
        }
    }

    if (picked == NULL) {
        ck_abort_msg("the grammar has no way to write %s", rule);
    }

    return picked;
}

static void expand(author *writer, const char *text)
{
    for (; *text != '\0'; text++) {
        char name[32];
        if (sscanf(text, "<%31[^>]", name) != 1) {
            (void)fputc(*text, writer->out);
            continue;
        }

        char *dash;
        int low = (int)strtol(name, &dash, 10);
        if (*dash == '-') {
            (void)fprintf(writer->out, "%d", random_between(&writer->dice, low, (int)strtol(dash + 1, NULL, 10)));
        } else {
            expand(writer, pick_way(writer, name));
        }

        text += strlen(name) + 1;
    }
}

/* ---- Content ---- */

static void write_definitions(author *writer, const char *kind, const char *prefix, int count, const char *text)
{
    (void)fprintf(writer->out, "---\n%s:\n", kind);

    for (int i = 0; i < count; i++) {
        (void)fprintf(writer->out, "  %s%d: ", prefix, i);
        expand(writer, text);
        (void)fputc('\n', writer->out);
    }
}

static void shuffle(uint64_t *dice, int *items, int count)
{
    for (int i = 0; i < count; i++) {
        int other = random_between(dice, 0, i);

        items[i] = items[other];
        items[other] = i;
    }
}

/* The first of `squares` are where the units stand. */
static void write_map(author *writer, const int *squares)
{
    bool is_taken[SQUARES] = {false};

    for (int i = 0; i < INVENTED_UNITS; i++) {
        is_taken[squares[i]] = true;
    }

    expand(writer, "    map: |");
    for (int square = 0; square < SQUARES; square++) {
        expand(writer, square % INVENTED_WIDTH == 0 ? "\n      " : "");
        expand(writer, is_taken[square] ? "." : "<square>");
    }
}

static void write_scene(author *writer, recipe wanted)
{
    int squares[SQUARES] = {0};
    int listing[INVENTED_UNITS] = {0};
    uint64_t listing_dice = (uint64_t)wanted.seed;

    shuffle(&writer->dice, squares, SQUARES);
    shuffle(&listing_dice, listing, INVENTED_UNITS);

    expand(writer, "---\nscenes:\n  s:\n");
    write_map(writer, squares);
    expand(writer, "\n    areas: {pit: {from: [<1-3>, <0-2>], to: [<3-4>, <2-3>]}}\n"
                   "    triggers: {first: <trigger>, second: <trigger>}\n"
                   "    units:\n");

    for (int i = 0; i < INVENTED_UNITS; i++) {
        int unit = wanted.shuffled ? listing[i] : i;
        author own = {writer->dice + (uint64_t)unit, writer->without, writer->out};

        (void)fprintf(writer->out, "      u%d: {creature: c%d, team: %s, at: [%d, %d]", unit, unit,
                      unit % 2 == 0 ? "red" : "blue", squares[unit] % INVENTED_WIDTH, squares[unit] / INVENTED_WIDTH);
        expand(&own, unit == 0 ? "}\n" : ", facing: <facing>}\n");
    }
}

/* They come first, by place and by name, so that they move the ids of all that is used. */
static void write_padding(author writer)
{
    writer.dice = ~writer.dice;
    writer.without = "";
    write_definitions(&writer, "techniques", "a", 3, "<technique>");
    write_definitions(&writer, "statuses", "a", 3, "<status>");
    write_definitions(&writer, "behaviors", "a", 1, "<behavior>");
    write_definitions(&writer, "creatures", "b", 2, "<creature>");
    write_definitions(&writer, "scenes", "d", 1,
                      "{areas: {pit: {}}, triggers: {a: <trigger>}, units: {a: {creature: b0, team: a, at: [0, 0]}}}");
}

static void write_content(recipe wanted)
{
    size_t length;

    free(latest_text);
    author writer = {(uint64_t)wanted.seed, wanted.without, open_memstream(&latest_text, &length)};

    if (wanted.padded) {
        write_padding(writer);
    }

    expand(&writer, "---\nrules: <rules>\n");
    write_definitions(&writer, "techniques", "t", TECHNIQUES, "<technique>");
    write_definitions(&writer, "statuses", "s", STATUSES, "<status>");
    write_definitions(&writer, "pairings", "p", 2, "<pairing>");
    write_definitions(&writer, "creatures", "c", INVENTED_UNITS, "<creature>");
    expand(&writer, "behaviors: {brawl: <behavior>}\n");
    write_scene(&writer, wanted);

    (void)fclose(writer.out);
}

ric_world *invent_world(recipe wanted)
{
    if (way_count == 0) {
        read_grammar();
    }

    write_content(wanted);

    const ric_pack *pack = compile_pack("tests/world/invented.yaml", latest_text);
    ric_world_desc desc = {.scene = id_of(pack, RIC_KIND_SCENE, "s"), .seed = (uint64_t)wanted.seed, .max_events = 999};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);

    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_OK);

    return world;
}

const char *invented_text(void)
{
    return latest_text;
}

/* ---- Play ---- */

static ric_id numbered_id(const ric_world *world, ric_kind of, char prefix, int index)
{
    const char text[] = {prefix, (char)('0' + index), '\0'};

    return ric_find(ric_world_describe(world).pack, of, text);
}

ric_unit invented_unit(const ric_world *world, int index)
{
    return ric_world_find_unit(world, numbered_id(world, RIC_KIND_UNIT_NAME, 'u', index));
}

ric_id invented_technique(const ric_world *world, int index)
{
    return numbered_id(world, RIC_KIND_TECHNIQUE, 't', index);
}

ric_order invent_order(const ric_world *world, uint64_t *dice, bool may_be_open)
{
    ric_order order = {.technique = invented_technique(world, random_between(dice, 0, TECHNIQUES - 1))};
    int aim = random_between(dice, may_be_open ? 0 : 2, 6);

    if (aim == 1) {
        order.area = ric_find(ric_world_describe(world).pack, RIC_KIND_AREA, "pit");
    } else if (aim == 2 || aim == 3) {
        order.at_square = true;
        order.square.x = (int16_t)random_between(dice, 0, INVENTED_WIDTH - 1);
        order.square.y = (int16_t)random_between(dice, 0, INVENTED_HEIGHT - 1);
    } else if (aim > 3) {
        order.target = invented_unit(world, random_between(dice, 0, INVENTED_UNITS - 1));
    }

    return order;
}

void play_invented_beat(ric_world *world, uint64_t *dice)
{
    for (int i = 0; i < INVENTED_UNITS; i++) {
        for (int tries = 0; tries < 4; tries++) {
            ric_order order = invent_order(world, dice, false);
            if (ric_unit_order(world, invented_unit(world, i), &order) == RIC_OK) {
                break;
            }
        }
    }

    ric_step step = ric_world_step(world);
    if (step.status != RIC_STEP_BEAT && step.status != RIC_STEP_SETTLED) {
        ck_abort_msg("status %d, %s, in\n%s", step.status, ric_error_text(step.error), latest_text);
    }
}

ric_unit play_up_to_order(ric_world *world, uint64_t *dice)
{
    ric_unit unit = invented_unit(world, random_between(dice, 0, INVENTED_UNITS - 1));

    for (int beats = random_between(dice, 1, 5); beats > 0; beats--) {
        play_invented_beat(world, dice);
    }
    for (int i = 0; i < INVENTED_UNITS; i++) {
        ric_unit_interrupt(world, invented_unit(world, i));
    }

    ric_unit_set_controlled(world, unit, true);
    for (int steps = 0; steps < 5; steps++) {
        if (ric_world_step(world).status == RIC_STEP_ORDER) {
            return unit;
        }
    }

    return 0;
}
