/* A fight on a map, and with a roster, that the game makes at run time. Each order has a forecast, and can be undone.

       skirmish --play [SEED]   you give the orders
       skirmish [SEED]          it takes the best forecast each time */
#include "company.h"
#include "menu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 32,
    HEIGHT = 11,
    MOST_BEATS = 1000
};

/* The world as it was before an order. The dice are part of it, so the same order will have the same result. */
typedef struct memory {
    struct memory *earlier;
    size_t length;
    char snapshot[];
} memory;

typedef struct game {
    ric_world *world;
    memory *latest;
    bool is_attended;
} game;

static ric_world *open_world(uint64_t seed)
{
    ric_rng rng = ric_rng_seed(seed);
    ric_id map[WIDTH * HEIGHT];

    /* The road and both ends are kept clear, so that no one is walled in. */
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        bool is_clear = i / WIDTH == HEIGHT / 2 || i % WIDTH <= 2 || i % WIDTH >= WIDTH - 3;

        map[i] = ric_rng_below(&rng, 7) == 0 && !is_clear ? GAME_TERRAIN_BOULDER : GAME_TERRAIN_DIRT;
    }

    ric_world_desc desc = {.scene = GAME_SCENE_ROADSIDE,
                           .seed = ric_rng_next(&rng),
                           .width = WIDTH,
                           .height = HEIGHT,
                           .terrain = map,
                           .extra_units = CHARACTER_COUNT};
    size_t size = ric_world_size(&game_pack, &desc);
    ric_world *world = malloc(size);

    require(ric_world_init(&game_pack, world, size, &desc));
    enlist_everyone(world, &rng);

    return world;
}

static void remember(game *played)
{
    size_t length;
    ric_world_snapshot(played->world, NULL, 0, &length);

    memory *kept = malloc(sizeof *kept + length);
    if (kept == NULL) {
        perror("skirmish");
        exit(EXIT_FAILURE);
    }

    require(ric_world_snapshot(played->world, kept->snapshot, length, &kept->length));
    kept->earlier = played->latest;
    played->latest = kept;
}

static void forget_latest(game *played)
{
    memory *kept = played->latest;

    played->latest = kept->earlier;
    free(kept);
}

/* The next step asks for that order again. */
static void undo(game *played)
{
    if (played->latest == NULL) {
        printf("There is nothing to undo.\n");
        return;
    }

    require(ric_world_restore(played->world, played->latest->snapshot, played->latest->length));
    forget_latest(played);
}

/* The first word of the next line, or "q" at the end of the input. */
static void read_word(char word[16])
{
    char line[256];

    (void)fflush(stdout);
    word[0] = '\0';
    (void)sscanf(fgets(line, sizeof line, stdin) != NULL ? line : "q", "%15s", word);
}

/* Returns false if the player quits. With no order given, the next step just asks again. */
static bool take_turn(game *played, ric_unit unit)
{
    char word[16] = "";

    printf("\n");
    if (played->is_attended) {
        draw(played->world);
    }
    printf("Orders for %s:\n", name_of(played->world, unit));

    menu offered = offer_orders(played->world, unit);
    if (played->is_attended) {
        printf("A number, u to undo or q to quit [%d]:\n", offered.best);
        read_word(word);
    }

    char *rest = word;
    long choice = word[0] != '\0' ? strtol(word, &rest, 10) : offered.best;

    if (*rest == '\0' && choice >= 0 && choice < offered.count) {
        remember(played);
        require(ric_unit_order(played->world, unit, &offered.orders[choice]));
    } else if (strcmp(word, "u") == 0) {
        undo(played);
    } else if (strcmp(word, "q") == 0) {
        return false;
    } else {
        printf("There is no order '%s'.\n", word);
    }

    return true;
}

/* Even the last blow can be taken back. */
static bool reconsiders(game *played)
{
    char word[16] = "";

    draw(played->world);
    if (played->is_attended) {
        printf("It is over. u to undo, or anything else to quit:\n");
        read_word(word);
    }
    if (strcmp(word, "u") != 0) {
        return false;
    }

    undo(played);

    return true;
}

/* Returns false if the fight has no end. */
static bool play(game *played)
{
    for (;;) {
        ric_step step = ric_world_step(played->world);

        require(step.error);
        for (uint32_t i = 0; i < step.event_count; i++) {
            narrate(played->world, &step.events[i]);
        }

        if ((step.status == RIC_STEP_ORDER && !take_turn(played, step.unit)) ||
            (step.status == RIC_STEP_ENDED && !reconsiders(played))) {
            return true;
        }
        if (step.beat >= MOST_BEATS) {
            return false;
        }
    }
}

int main(int argc, char **argv)
{
    game played = {.is_attended = argc > 1 && strcmp(argv[1], "--play") == 0};
    int seed_index = played.is_attended ? 2 : 1;
    char *rest = NULL;
    uint64_t seed = argc > seed_index ? strtoull(argv[seed_index], &rest, 10) : 1;

    if (argc > seed_index + 1 || (rest != NULL && *rest != '\0')) {
        (void)fprintf(stderr, "usage: skirmish [--play] [SEED]\n");
        return EXIT_FAILURE;
    }

    played.world = open_world(seed);

    bool is_settled = play(&played);

    while (played.latest != NULL) {
        forget_latest(&played);
    }
    free(played.world);

    return is_settled ? EXIT_SUCCESS : EXIT_FAILURE;
}
