/* What content can ask about a blow. */
#ifndef RIC_WORLD_BLOW_FACTS_H
#define RIC_WORLD_BLOW_FACTS_H

#include "world/filter.h"

/* The facts of a blow of the view's user at its target. `result` is as much as has come of it so far, or null. */
void ric_describe_facts(const ric_view *view, const ric_blow *blow, const ric_result *result, ric_blow_facts *facts);

/* A ric_blow_fact, or RIC_NO_MEASURE if the blow is null or has no such thing. */
int32_t ric_fact_of_blow(const ric_blow_facts *blow, uint32_t fact);

/* Whether a row of `selectors` picks a part of the body that was struck; or if `or_above`, one that it hangs from. */
bool ric_blow_names_part(const ric_pack *pack, const ric_blow_facts *blow, uint32_t part, uint32_t selector,
                         bool or_above);

bool ric_blow_met_armor(const ric_blow_facts *blow, uint32_t armor);

#endif
