/* The runtime's odds for every setting of the page's controls, as a tree in which equal branches are stored once. Most
   settings repeat another: a guard does nothing against the rear, and arms mean nothing to a wolf.

   A node is a list of numbers, and is known by its place among the nodes.

       a stance   a node for each grip
       a grip     its cover, and then a node for each attack
       an attack  a node for each defense
       a defense  the figures for each angle
       figures    blocked; low, mid and high; each part; and the gap of each outfit but the first. None with no target
       or a refusal, in place of figures: one number, its place among the refusals
       cover      a node for each outfit, of a node for each angle: by part, a bit for each piece that is in the way

   Each list of choices begins with "none". A figure is 0 for never, or else 1 more than its hundredths of a percent.

   As text, nodes are parted by spaces. A number is its digits in base 32, most significant first, from the first half
   of the Base64 alphabet; the last digit is from the second half. assets/report/data.mjs reads it. */
#ifndef REPORT_ODDS_TREE_H
#define REPORT_ODDS_TREE_H

#include "analysis/report/scope.h"
#include "ricasso/fighter.h"

/* Pieces that are worn together, from the outside in. */
typedef struct outfit {
    const definition *creature; /* that wears it, or null */
    ric_id pieces[RIC_MAX_ARMOR];
    size_t count;
} outfit;

typedef ARRAY(outfit) outfit_list;

typedef struct odds_tree {
    const report_scope *scope;
    const outfit_list *outfits;
    buffer text;
    ARRAY(const char *) refusals; /* why play would not allow a setting */
    hash_map refusal_nodes;
    size_t refusal_bytes;
    uint32_t node_count;
    uint64_t work; /* parts that the runtime has been asked about */

    hash_map nodes;   /* from the hash of a node's text to its place, plus 1 */
    hash_map figures; /* likewise from the hash of exact odds, whose gaps are then not worked out again */
} odds_tree;

/* About the most text that one setting can add. */
size_t ric_bytes_per_setting(size_t part_count, size_t outfit_count);

/* Returns the stance's node. */
uint32_t ric_add_stance_odds(odds_tree *tree, const definition *body, const definition *stance);

#endif
