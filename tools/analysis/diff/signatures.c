#include "analysis/diff/signatures.h"

#include "base/hash_map.h"
#include "hit/anatomy.h"

#include <string.h>

static uint64_t hash_text(const char *text, uint64_t seed)
{
    return ric_hash_bytes(text, strlen(text), seed);
}

/* Row numbers and tag numbers shift when anything is added, so what they stand for is hashed instead. */
static uint64_t hash_exposure(const ric_pack *pack, const ric_body_row *body, uint32_t index, uint64_t hash)
{
    const ric_exposure_row *row = &RIC_ROWS(pack, exposures)[index];

    for (uint32_t i = 0; i < row->groups.count; i++) {
        ric_group_row group = RIC_ROWS(pack, groups)[row->groups.first + i];

        memset(group.tags, 0, sizeof group.tags);
        hash = ric_hash_bytes(&group, sizeof group, hash);
    }

    for (uint32_t i = 0; i < row->members.count; i++) {
        uint32_t member = RIC_ROWS(pack, members)[row->members.first + i];
        uint32_t part = member & ((1u << RIC_MEMBER_PART_BITS) - 1);

        hash = ric_hash_bytes(&RIC_ROWS(pack, access)[member >> RIC_MEMBER_PART_BITS], sizeof(ric_access_row), hash);
        hash = ric_hash_pair(hash, ric_join_u64(ric_part_entry_of(pack, body, part)->stable_id));
    }

    hash = ric_hash_bytes(&RIC_ROWS(pack, weights)[row->weights],
                          (row->groups.count + row->members.count + 1) * sizeof(uint32_t), hash);
    return ric_hash_bytes(row->hand_boost, sizeof row->hand_boost, hash);
}

uint64_t ric_stance_signature(const ric_pack *pack, ric_id stance, ric_id body)
{
    const uint32_t *exposures = ric_fit_stance(pack, stance, body)->exposures;
    const ric_body_row *owner = &RIC_ROWS(pack, bodies)[body];

    /* Even a defender who does nothing has arms, which the rules weigh. */
    uint64_t hash = ric_defense_signature(pack, 0);

    for (uint32_t angle = 0; angle < RIC_ANGLE_COUNT; angle++) {
        if (angle == 0 || exposures[angle] != exposures[0]) {
            hash = hash_exposure(pack, owner, exposures[angle], ric_hash_pair(hash, angle));
            hash = hash_exposure(pack, owner, exposures[angle] + 1, hash);
        }
    }

    return hash;
}

uint64_t ric_attack_signature(const ric_pack *pack, ric_id technique)
{
    const ric_technique_row *row = &RIC_ROWS(pack, techniques)[technique];
    uint64_t hash = ric_hash_bytes(row->aim, sizeof row->aim, 0);

    for (uint32_t i = 0; i < row->favors.count; i++) {
        const ric_favor_row *favor = &RIC_ROWS(pack, favors)[row->favors.first + i];

        hash = hash_text(ric_id_text(pack, RIC_KIND_PART_TAG, (ric_id)favor->parts.tag), hash);
        hash = hash_text(RIC_ROWS(pack, hit_text) + favor->parts.id, hash);
        hash = ric_hash_pair(ric_hash_pair(hash, favor->parts.side), favor->favor);
    }

    return hash;
}

uint64_t ric_defense_signature(const ric_pack *pack, ric_id technique)
{
    const ric_technique_row *row = &RIC_ROWS(pack, techniques)[technique];
    size_t start = offsetof(ric_technique_row, guard);

    return ric_hash_bytes((const char *)row + start, sizeof *row - start, 0);
}

uint64_t ric_grip_signature(const ric_pack *pack, ric_id grip)
{
    return ric_hash_bytes(&RIC_ROWS(pack, grips)[grip], sizeof(ric_grip_row), 0);
}
