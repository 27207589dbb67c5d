/* A stance's weights and heights on one body, for a right-hander. */
#ifndef EXPAND_EXPOSURE_H
#define EXPAND_EXPOSURE_H

#include "expand/anatomy.h"

/* What a stance's entries say of one part. The most specific selector that has a field gives it. */
typedef struct listing {
    const value *entry; /* the most specific of all; null if the part is not listed */
    const value *weight;
    const value *height;
} listing;

/* Fills listings[1] to listings[part_count]. Entries that select nothing in this body are passed over. */
void ric_list_parts(const definition *stance, const anatomy *shape, listing *listings);

/* The weight that is written for each listed part, on a scale where the largest is near 10^15. Returns their total. */
uint64_t ric_listed_weights(const anatomy *shape, const listing *listings, uint64_t *weights);

/* Whether a part that has weight shares it with its children. */
bool ric_expands(const anatomy *shape, const listing *listings, uint32_t number);

typedef struct exposure {
    const definition *stance;
    const anatomy *shape;
    uint32_t *weights; /* by part, with a total just under 2^32, which leaves room for rounding */
    uint8_t *heights;  /* by part, before `all_heights` */
} exposure;

/* Each stance is expanded once for each anatomy. Null after an error. */
const exposure *ric_expand_exposure(compiler *c, const definition *stance, const anatomy *shape);

/* Whether any expansion so far has used a child-weight table. */
bool ric_was_expanded_by(const compiler *c, const value *shares);

#endif
