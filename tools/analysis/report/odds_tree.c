#include "analysis/report/odds_tree.h"

#include "analysis/names.h"
#include "analysis/odds/gaps.h"
#include "analysis/odds/refusal.h"
#include "expand/body.h"
#include "hit/fighter_state.h"

#include <string.h>

enum {
    DIGIT_BITS = 5,
    DIGIT_BASE = 1 << DIGIT_BITS,
    HUNDREDTHS_IN_ALL = 10000
};

/* The setting that the controls are at, as the tree is walked. */
typedef struct tree_walk {
    odds_tree *tree;
    const ric_pack *pack;
    const anatomy *shape;
    ric_attack attack;
    ric_defender defender;
    refusal attack_refusal;
    ric_blow blow; /* unless the attack is refused */

    /* A node in the making, for each level of the tree. */
    buffer grips;
    buffer attacks;
    buffer defenses;
    buffer angles;
    buffer leaf;

    RIC_FIGHTER_MEMORY(RIC_MAX_PARTS) wearer;
    ric_chance chances[RIC_MAX_PARTS + 1];
} tree_walk;

size_t ric_bytes_per_setting(size_t part_count, size_t outfit_count)
{
    return 2 * part_count + 3 * outfit_count + 32;
}

static void add_number(buffer *out, uint32_t number)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char digits[8];
    size_t first = sizeof digits;

    digits[--first] = alphabet[DIGIT_BASE + number % DIGIT_BASE];

    while ((number >>= DIGIT_BITS) != 0) {
        digits[--first] = alphabet[number % DIGIT_BASE];
    }

    ric_buffer_bytes(out, &digits[first], sizeof digits - first);
}

/* A half goes to the even neighbor, as it does when `odds` prints. */
static void add_figure(buffer *out, ric_chance chance)
{
    uint64_t scaled = (uint64_t)chance * HUNDREDTHS_IN_ALL;
    uint64_t is_odd = scaled / RIC_CERTAIN % 2;

    add_number(out, chance == 0 ? 0 : 1 + (uint32_t)((scaled + RIC_CERTAIN / 2 - 1 + is_odd) / RIC_CERTAIN));
}

/* Returns the node's place, and empties `numbers` for the next. */
static uint32_t finish_node(odds_tree *tree, buffer *numbers)
{
    hash_slot *known =
        ric_map_slot(tree->text.memory, &tree->nodes, ric_hash_bytes(ric_buffer_text(numbers), numbers->count, 0));

    if (known->number == 0) {
        known->number = ++tree->node_count;
        ric_buffer_bytes(&tree->text, ric_buffer_text(numbers), numbers->count);
        ric_buffer_add(&tree->text, " ");
    }

    ric_buffer_clear(numbers);
    return (uint32_t)known->number - 1;
}

static const ric_fighter *dress(tree_walk *walk, const outfit *worn)
{
    ric_fighter *wearer = &walk->wearer.fighter;

    (void)ric_fighter_init(walk->pack, wearer, sizeof walk->wearer, walk->defender.body);
    wearer->stance = walk->defender.stance;
    wearer->technique = walk->defender.technique;
    wearer->grip = walk->defender.grip;

    for (size_t i = worn->count; i > 0; i--) {
        (void)ric_wear(walk->pack, wearer, worn->pieces[i - 1], 0);
    }

    return wearer;
}

static void add_figures(tree_walk *walk, const ric_odds *odds, const ric_blow *blow)
{
    const outfit_list *outfits = walk->tree->outfits;

    add_figure(&walk->leaf, odds->blocked);

    for (size_t band = 0; band < RIC_HEIGHT_COUNT; band++) {
        add_figure(&walk->leaf, odds->heights[band]);
    }

    for (uint32_t part = 1; part <= walk->shape->part_count; part++) {
        add_figure(&walk->leaf, walk->chances[part]);
    }

    for (size_t i = 1; i < outfits->count; i++) {
        ric_preview preview = {0};

        (void)ric_preview_blow(walk->pack, blow, dress(walk, &outfits->items[i]), &preview);
        add_figure(&walk->leaf, preview.gap);
        walk->tree->work += (uint64_t)walk->shape->part_count * (1 + outfits->items[i].count);
    }
}

static uint32_t figures_node(tree_walk *walk)
{
    odds_tree *tree = walk->tree;
    ric_odds odds = ric_hit_odds(walk->pack, &walk->attack, &walk->defender, walk->chances, LENGTH_OF(walk->chances));
    ric_blow blow = walk->blow;

    blow.attack = walk->attack;
    tree->work += walk->shape->part_count;

    /* Besides the parts' chances, these are all that the figures depend on. */
    const uint64_t circumstances[] = {
        ADDRESS_KEY(walk->shape), walk->attack.angle, walk->defender.grip, blow.hook, odds.blocked,
        odds.heights[0],          odds.heights[1],    odds.heights[2]};
    uint64_t identity = ric_hash_bytes(walk->chances, (walk->shape->part_count + 1) * sizeof(ric_chance),
                                       ric_hash_bytes(circumstances, sizeof circumstances, 0));
    hash_slot *known = ric_map_slot(tree->text.memory, &tree->figures, identity);

    if (known->number == 0) {
        if (odds.has_target) {
            add_figures(walk, &odds, &blow);
        }

        known->number = finish_node(tree, &walk->leaf) + 1;
    }

    return (uint32_t)known->number - 1;
}

static uint32_t cover_node(tree_walk *walk)
{
    for (size_t i = 0; i < walk->tree->outfits->count; i++) {
        const ric_fighter *wearer = dress(walk, &walk->tree->outfits->items[i]);

        for (int angle = 0; angle < RIC_ANGLE_COUNT; angle++) {
            for (ric_id part = 1; part <= wearer->part_count; part++) {
                add_number(&walk->leaf, ric_pieces_in_the_way(walk->pack, wearer, part, (ric_angle)angle));
            }

            add_number(&walk->angles, finish_node(walk->tree, &walk->leaf));
        }

        add_number(&walk->defenses, finish_node(walk->tree, &walk->angles));
    }

    return finish_node(walk->tree, &walk->defenses);
}

/* Sets `id` to a topic's choice, counting "none" as the first. Returns false past the last. */
static bool choose(const tree_walk *walk, topic_index which, size_t index, ric_id *id)
{
    const definition_list *wanted = &walk->tree->scope->topics[which].wanted;

    *id = index > 0 && index <= wanted->count ? (ric_id)wanted->items[index - 1]->number : 0;
    return index <= wanted->count;
}

static uint32_t refusal_node(tree_walk *walk, const char *who, refusal refused)
{
    odds_tree *tree = walk->tree;
    arena *memory = tree->text.memory;
    const uint64_t marks[] = {(uint64_t)who[0], refused.error, refused.technique, refused.pairing,
                              refused.error == RIC_ERROR_FORBIDDEN ? 0 : refused.body};
    hash_slot *known = ric_map_slot(memory, &tree->refusal_nodes, ric_hash_bytes(marks, sizeof marks, 0));

    if (known->number == 0) {
        const char *sentence = ric_describe_refusal(memory, walk->pack, who, refused);

        add_number(&walk->leaf, (uint32_t)tree->refusals.count);
        PUSH(memory, &tree->refusals, sentence);
        tree->refusal_bytes += strlen(sentence) + strlen("\"\",\n    ");
        known->number = finish_node(tree, &walk->leaf) + 1;
    }

    return (uint32_t)known->number - 1;
}

static uint32_t defense_node(tree_walk *walk)
{
    refusal of_defender = ric_refusal_of_defender(walk->pack, &walk->defender);

    for (int angle = 0; angle < RIC_ANGLE_COUNT; angle++) {
        walk->attack.angle = (ric_angle)angle;

        if (of_defender.error != RIC_OK) {
            add_number(&walk->angles, refusal_node(walk, "defender", of_defender));
        } else if (walk->attack_refusal.error != RIC_OK) {
            add_number(&walk->angles, refusal_node(walk, "attacker", walk->attack_refusal));
        } else {
            add_number(&walk->angles, figures_node(walk));
        }
    }

    return finish_node(walk->tree, &walk->angles);
}

static uint32_t attack_node(tree_walk *walk)
{
    walk->attack_refusal =
        ric_refusal_of_attack(walk->pack, walk->attack, ric_id_of(walk->tree->scope->weapon), 0, &walk->blow);

    for (size_t i = 0; choose(walk, TOPIC_DEFENSE, i, &walk->defender.technique); i++) {
        add_number(&walk->defenses, defense_node(walk));
    }

    return finish_node(walk->tree, &walk->defenses);
}

static uint32_t grip_node(tree_walk *walk)
{
    add_number(&walk->attacks, cover_node(walk));

    for (size_t i = 0; choose(walk, TOPIC_ATTACK, i, &walk->attack.technique); i++) {
        add_number(&walk->attacks, attack_node(walk));
    }

    return finish_node(walk->tree, &walk->attacks);
}

uint32_t ric_add_stance_odds(odds_tree *tree, const definition *body, const definition *stance)
{
    const buffer empty = {.memory = tree->text.memory};
    tree_walk walk = {
        .tree = tree,
        .pack = &tree->scope->c->pack,
        .shape = ric_anatomy_of(body),
        .defender = {.stance = (ric_id)stance->number, .body = (ric_id)body->number},
        .grips = empty,
        .attacks = empty,
        .defenses = empty,
        .angles = empty,
        .leaf = empty,
    };

    for (size_t i = 0; choose(&walk, TOPIC_GRIP, i, &walk.defender.grip); i++) {
        add_number(&walk.grips, grip_node(&walk));
    }

    return finish_node(tree, &walk.grips);
}
