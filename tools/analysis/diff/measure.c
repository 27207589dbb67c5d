#include "analysis/diff/measure.h"
#include "analysis/odds/refusal.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CHANCES = 2 * RIC_MAX_PARTS + 1 /* the block, and every part of two bodies that share none */
};

static ric_id id_in(const comparison *found, int version, const definition *one)
{
    if (one == NULL) {
        return 0;
    }

    return (ric_id)(version == OLDER ? ric_counterpart(found, one) : one)->number;
}

static ric_defender defender_in(const comparison *found, int version, const situation *asked)
{
    return (ric_defender){
        .stance = id_in(found, version, asked->stance),
        .body = id_in(found, version, asked->body),
        .technique = id_in(found, version, asked->defense),
        .grip = id_in(found, version, asked->grip),
        .left_handed = asked->left_handed,
    };
}

bool ric_can_arise(const comparison *found, const situation *asked)
{
    for (int version = OLDER; version <= NEWER; version++) {
        ric_defender defender = defender_in(found, version, asked);

        if (ric_refusal_of_defender(&found->versions[version]->pack, &defender).error != RIC_OK) {
            return false;
        }
    }

    return true;
}

/* chances[0] becomes the chance of a block. */
static void ask(const comparison *found, int version, const situation *asked, ric_chance *chances)
{
    ric_attack attack = {id_in(found, version, asked->attack), asked->angle};
    ric_defender defender = defender_in(found, version, asked);

    chances[0] = ric_hit_odds(&found->versions[version]->pack, &attack, &defender, chances, RIC_MAX_PARTS + 1).blocked;
}

/* Lines up the two answers part by part. A version that lacks a part gives it no chance. */
static size_t ask_both(comparison *found, const situation *asked, moved_chance *pairs)
{
    const ric_pack *old_pack = &found->versions[OLDER]->pack;
    const ric_pack *new_pack = &found->versions[NEWER]->pack;
    const definition *old_body = ric_counterpart(found, asked->body);
    const ric_id *successors = ric_new_parts(found, old_body);
    ric_id old_count = ric_part_count(old_pack, (ric_id)old_body->number);
    size_t count = ric_part_count(new_pack, (ric_id)asked->body->number) + 1u;
    ric_chance chances[RIC_MAX_PARTS + 1];

    found->situation_count++;
    ask(found, NEWER, asked, chances);

    for (size_t part = 0; part < count; part++) {
        pairs[part] = (moved_chance){NULL, {0, chances[part]}};
    }

    ask(found, OLDER, asked, chances);
    pairs[0].chance[OLDER] = chances[0];

    for (ric_id part = 1; part <= old_count; part++) {
        if (successors[part] != 0) {
            pairs[successors[part]].chance[OLDER] += chances[part];
        } else {
            const char *id = ric_part(old_pack, (ric_id)old_body->number, part).id_text;

            pairs[count++] = (moved_chance){id, {chances[part], 0}};
        }
    }

    return count;
}

static ric_chance size_of(const moved_chance *pair)
{
    const ric_chance *chance = pair->chance;

    return chance[OLDER] > chance[NEWER] ? chance[OLDER] - chance[NEWER] : chance[NEWER] - chance[OLDER];
}

ric_chance ric_measure_size(comparison *found, const situation *asked)
{
    moved_chance pairs[MOST_CHANCES];
    size_t count = ask_both(found, asked, pairs);
    ric_chance largest = 0;

    for (size_t i = 0; i < count; i++) {
        largest = size_of(&pairs[i]) > largest ? size_of(&pairs[i]) : largest;
    }

    return largest;
}

static int compare_moves(const void *left_move, const void *right_move)
{
    const moved_chance *left = left_move;
    const moved_chance *right = right_move;

    if (size_of(left) != size_of(right)) {
        return size_of(left) < size_of(right) ? 1 : -1;
    }

    return strcmp(left->part != NULL ? left->part : "", right->part != NULL ? right->part : "");
}

movement ric_measure_movement(comparison *found, const situation *asked)
{
    moved_chance pairs[MOST_CHANCES];
    size_t count = ric_can_arise(found, asked) ? ask_both(found, asked, pairs) : 0;
    movement moved = {.asked = *asked};

    for (size_t i = 0; i < count; i++) {
        if (size_of(&pairs[i]) < found->threshold) {
            continue;
        }

        if (i > 0 && pairs[i].part == NULL) {
            pairs[i].part = ric_part(&found->versions[NEWER]->pack, (ric_id)asked->body->number, (ric_id)i).id_text;
        }

        PUSH(found->memory, &moved.chances, pairs[i]);
    }

    if (moved.chances.count > 0) {
        qsort(moved.chances.items, moved.chances.count, sizeof *moved.chances.items, compare_moves);
        moved.size = size_of(&moved.chances.items[0]);
    }

    return moved;
}
