/* Hashes of all that the runtime reads to place a blow. What has the same signature in two packs gives the same odds in
   both, however its YAML, its ancestors or the rules changed, so it need not be measured. */
#ifndef DIFF_SIGNATURES_H
#define DIFF_SIGNATURES_H

#include "ricasso/pack.h"

uint64_t ric_stance_signature(const ric_pack *pack, ric_id stance, ric_id body);

/* These three also take 0, for doing or holding nothing. */
uint64_t ric_attack_signature(const ric_pack *pack, ric_id technique);
uint64_t ric_defense_signature(const ric_pack *pack, ric_id technique);
uint64_t ric_grip_signature(const ric_pack *pack, ric_id grip);

#endif
