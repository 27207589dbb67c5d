/* Whether play would allow what a question supposes. The runtime is asked, of a fighter that is whole and rested. */
#ifndef ODDS_REFUSAL_H
#define ODDS_REFUSAL_H

#include "base/arena.h"
#include "ricasso/fighter.h"

typedef struct refusal {
    ric_error error; /* RIC_OK if there is none */
    ric_id technique;
    ric_id body;
    ric_id pairing;
} refusal;

/* Of the defender's technique, footwork and grip together. What it is missing may have been lost since it began. */
refusal ric_refusal_of_defender(const ric_pack *pack, const ric_defender *posed);

/* Of an attack by anyone with that weapon, in that grip or, for 0, the weapon's own. If there is no refusal, `blow` is
   what the attack then deals, with all that pairings do to it. */
refusal ric_refusal_of_attack(const ric_pack *pack, ric_attack attack, ric_id weapon, ric_id grip, ric_blow *blow);

/* A sentence, or null if there is no refusal. `who` is "defender" or "attacker". */
const char *ric_describe_refusal(arena *memory, const ric_pack *pack, const char *who, refusal refused);

#endif
