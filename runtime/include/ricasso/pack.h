/* A pack is compiled content: constant tables that `ricasso build` writes as C. This header looks things up in one.
   All text is UTF-8 and lives as long as the pack. An id that the pack lacks gives 0, "" or a zeroed struct. */
#ifndef RICASSO_PACK_H
#define RICASSO_PACK_H

#include "ricasso/base.h"
#include "ricasso/format.h"
#include "ricasso/kinds.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Only the fingerprint is public. Generated files fill in the rest, whose meaning may change in any version. */
typedef struct ric_pack {
    uint64_t fingerprint; /* changes with the content, but not with its comments or layout */
    uint16_t counts[RIC_KIND_COUNT];
    const void *tables[RIC_TABLE_SLOTS];
    const uint32_t *lengths;
} ric_pack;

/* One entry of a `data` map. `number` is in millionths: 1.5 is 1500000, and `true` is RIC_ONE. */
typedef struct ric_datum {
    bool found;
    bool is_number;
    int64_t number;
    const char *text; /* "" for a number written without quotes */
} ric_datum;

/* Checks the bytes of a file from `ricasso build --binary`, and makes `pack` point into them. They must be aligned to 4
   and stay as they are for as long as it is used. The errors are RIC_ERROR_BAD_PACK, RIC_ERROR_PACK_FORMAT
   and RIC_ERROR_MISALIGNED. docs/packs.md says what is checked. */
ric_error ric_pack_open(ric_pack *pack, const void *bytes, size_t length);

/* A runtime that is compiled with NAME_features.h refuses a pack that needs more, with RIC_ERROR_MISSING_FEATURE. This
   names the first thing that it lacks, such as "armor" or "effect teleport", or gives null. The text lives forever. */
const char *ric_missing_feature(const ric_pack *pack);

/* The ids of a kind are 1 to this. */
ric_id ric_count(const ric_pack *pack, ric_kind kind);

/* From the id as content spells it ("high_guard") to its number, and back. */
ric_id ric_find(const ric_pack *pack, ric_kind kind, const char *text);
const char *ric_id_text(const ric_pack *pack, ric_kind kind, ric_id id);

/* The definition's `name`, or if it has none, its id without any owner. */
const char *ric_name(const ric_pack *pack, ric_kind kind, ric_id id);

/* One entry of the definition's `data`. */
ric_datum ric_data(const ric_pack *pack, ric_kind kind, ric_id id, const char *key);

/* A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
   `was`. Part tags have none. */
uint64_t ric_stable_id(const ric_pack *pack, ric_kind kind, ric_id id);
ric_id ric_find_stable(const ric_pack *pack, ric_kind kind, uint64_t stable_id);

#ifdef __cplusplus
}
#endif

#endif
