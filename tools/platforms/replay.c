/* Plays every shipped scene and those of throng.yaml, for tools/platforms/check to compare across platforms.

   `replay play` prints a line for each fight, with a save from early in it and a hash of all that followed. The last
   line is one hash over every event and every beat's save. `replay resume` reads such lines, goes on from each save,
   and fails unless the same things follow. */
#include "content.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 5,
    SAVED_BEAT = 3,
    LAST_BEAT = 200,
    MOST_SAVE_BYTES = 1 << 20
};

/* FNV-1a. */
#define HASH_START 0xCBF29CE484222325ULL
#define HASH_PRIME 0x100000001B3ULL

typedef struct record {
    unsigned long long hash;
    unsigned long events;
    unsigned long saves;
    size_t length; /* of the latest save */
    unsigned char save[MOST_SAVE_BYTES];
} record;

static void require(ric_error error, const char *what)
{
    if (error != RIC_OK) {
        (void)fprintf(stderr, "replay: %s: %s\n", what, ric_error_text(error));
        exit(EXIT_FAILURE);
    }
}

/* By value, so that byte order and padding stay out of the hash. */
static void hash_numbers(record *kept, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (int shift = 0; shift < 64; shift += 8) {
            kept->hash = (kept->hash ^ ((uint64_t)numbers[i] >> shift & 0xFFU)) * HASH_PRIME;
        }
    }
}

#define HASH_NUMBERS(kept, ...) \
    hash_numbers(kept, (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void hash_event(record *kept, const ric_event *event)
{
    const ric_result *result = &event->result;

    HASH_NUMBERS(kept, event->beat, event->type, event->facing, event->reason, event->arc, event->angle, event->unit,
                 event->other, event->id, event->at.x, event->at.y, event->from.x, event->from.y, event->amount,
                 event->text);
    HASH_NUMBERS(kept, result->end, result->surface, result->harm, result->organ_harm, result->hooked, result->felled,
                 result->part, result->organ, result->force, result->damage);
    for (int i = 0; i < result->layer_count; i++) {
        HASH_NUMBERS(kept, result->layers[i].armor, result->layers[i].cover, result->layers[i].absorbed);
    }

    kept->events++;
}

static void hash_save(record *kept, const ric_world *world)
{
    require(ric_world_save(world, kept->save, sizeof kept->save, &kept->length), "saving");
    for (size_t i = 0; i < kept->length; i++) {
        kept->hash = (kept->hash ^ kept->save[i]) * HASH_PRIME;
    }

    kept->saves++;
}

/* Gives the hash of what happens up to a beat, or the scene's end. */
static unsigned long long play_until(record *kept, ric_world *world, uint32_t last_beat)
{
    kept->hash = HASH_START;

    for (;;) {
        ric_step step = ric_world_step(world);
        require(step.error, "stepping");
        for (uint32_t i = 0; i < step.event_count; i++) {
            hash_event(kept, &step.events[i]);
        }

        if (step.status == RIC_STEP_ORDER) {
            require(ric_unit_order(world, step.unit, &(ric_order){0}), "waiting");
        } else if (step.status != RIC_STEP_MORE) {
            hash_save(kept, world);
            if (step.status == RIC_STEP_ENDED || step.beat >= last_beat) {
                return kept->hash;
            }
        }
    }
}

static unsigned long long play_fight(record *kept, ric_id scene, uint64_t seed)
{
    ric_world_desc desc = {.scene = scene, .seed = seed};
    size_t size = ric_world_size(&content_pack, &desc);
    ric_world *world = malloc(size);
    require(ric_world_init(&content_pack, world, size, &desc), ric_id_text(&content_pack, RIC_KIND_SCENE, scene));

    unsigned long long opening = play_until(kept, world, SAVED_BEAT);
    printf("save %lu ", (unsigned long)kept->length);
    for (size_t i = 0; i < kept->length; i++) {
        printf("%02x", kept->save[i]);
    }

    unsigned long long ending = play_until(kept, world, LAST_BEAT);
    printf(" %016llx\n", ending);
    free(world);

    return opening * HASH_PRIME ^ ending;
}

static int play_all(record *kept)
{
    unsigned long long hash = HASH_START;
    ric_id scenes = ric_count(&content_pack, RIC_KIND_SCENE);

    for (ric_id scene = 1; scene <= scenes; scene++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            hash = (hash ^ play_fight(kept, scene, seed)) * HASH_PRIME;
        }
    }

    printf("%016llx over %d scenes, %lu events and %lu saves\n", hash, scenes, kept->events, kept->saves);

    return kept->events > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool read_fight(record *kept, unsigned long long *ending)
{
    unsigned long length = 0;
    if (scanf(" save %lu", &length) != 1 || length > sizeof kept->save) {
        return false;
    }

    kept->length = length;
    for (size_t i = 0; i < length; i++) {
        if (scanf("%2hhx", &kept->save[i]) != 1) {
            return false;
        }
    }

    return scanf("%llx", ending) == 1;
}

static int resume_all(record *kept)
{
    int fights = ric_count(&content_pack, RIC_KIND_SCENE) * SEEDS;
    int matches = 0;

    for (unsigned long long ending = 0; read_fight(kept, &ending);) {
        ric_save save = {.bytes = kept->save, .length = kept->length};
        ric_load_report report = {0};
        ric_error error = ric_world_load(&content_pack, NULL, 0, &save, &report);
        require(error == RIC_ERROR_NO_ROOM ? RIC_OK : error, "measuring a save");

        ric_world *world = malloc(report.size);
        require(ric_world_load(&content_pack, world, report.size, &save, NULL), "loading");
        matches += play_until(kept, world, LAST_BEAT) == ending;
        free(world);
    }

    printf("%d of %d saves end the same\n", matches, fights);

    return matches > 0 && matches == fights ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments)
{
    static record kept;

    if (count == 2 && strcmp(arguments[1], "play") == 0) {
        return play_all(&kept);
    }
    if (count == 2 && strcmp(arguments[1], "resume") == 0) {
        return resume_all(&kept);
    }

    (void)fputs("Usage: replay play | replay resume\n", stderr);

    return EXIT_FAILURE;
}
