/* What a place in the content has to offer to the filters, conditions, effects and formulas that stand in it. */
#ifndef CHECK_SCOPE_H
#define CHECK_SCOPE_H

#include "resolve/definition.h"

/* How far a blow has got when it is asked about. Each stage knows all that the one before does. */
typedef enum blow_stage {
    BLOW_UNSEEN,
    BLOW_AIMED,  /* who strikes whom, with what, and from where */
    BLOW_PLACED, /* that it hits, and which part */
    BLOW_LANDED  /* what it does */
} blow_stage;

typedef struct scope {
    compiler *c;
    const char *noun;
    bool roles[RIC_ROLE_FILTER];
    bool acts_on_someone; /* an effect with no `who` has a unit to act on */
    bool is_somewhere;    /* distances can be measured, even with no user */
    bool has_aim;         /* a move with no anchor of its own has somewhere to go */
    bool has_struck;
    const char *why_no_target; /* set where a filter may ask about the target, but a formula would read no one */
    bool has_stacks;
    bool can_roll;
    blow_stage known;
    const value *stat; /* in a modifier */
} scope;

blow_stage ric_blow_known_to(ric_stat stat);

/* Reports a `value` condition whose formulas are too large together. */
void ric_check_comparison(compiler *c, const value *condition);

/* Each reports what is asked for and is not there. */
void ric_check_blow_in(const scope *here, const value *facts);
void ric_check_formula_in(const scope *here, const formula *written);

#endif
