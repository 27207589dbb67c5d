/* The ids by which a save knows definitions and parts, past and present, and the index that finds them. */
#ifndef PACK_STABLE_IDS_H
#define PACK_STABLE_IDS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* The hash of "kind/id", or of "kind/owner/id" if there is an owner. That text is left in the scratch buffer. */
uint64_t ric_stable_id_of(compiler *c, const char *kind_name, const char *owner, const char *id);

/* The same, but claiming one twice is an error at `at`. */
ric_split_u64 ric_claim_stable_id(compiler *c, const char *kind_name, const char *owner, const char *id,
                                  const node *at);

/* Claims and indexes every stable id that a definition has or had. Returns the present one. */
ric_split_u64 ric_claim_definition(compiler *c, const definition *one);

/* Lets the runtime find a stable id in the current layer. */
void ric_index_stable_id(compiler *c, ric_split_u64 stable_id, ric_kind of, uint32_t id);

/* Packs that index, once it is complete. */
void ric_pack_stable_index(compiler *c);

/* Returns false, after a refusal, once there are too many. */
bool ric_count_former_id(compiler *c, const node *at);

/* A definition's or a part's id for 0, then each that it `was`; null after the last. */
const node *ric_id_in_history(const value *written, uint32_t index);

#endif
