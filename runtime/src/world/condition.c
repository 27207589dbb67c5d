/* A condition is a chain of tests about the scene. One may count the units that fit a filter, but a filter never holds
   a condition, so nothing recurses. */
#include "world/blow_facts.h"
#include "world/formula.h"
#include "world/search.h"

/* One test, and who asks. */
typedef struct inquiry {
    const ric_view *view;
    const ric_test_row *test;
} inquiry;

static inline bool role_fits(const inquiry *asked, ric_role role)
{
    return ric_fits(asked->view, asked->test->subject, asked->view->roles[role]);
}

static inline int32_t ask_count(const inquiry *asked)
{
    return (int32_t)ric_count_fitting(asked->view, asked->test->subject, ric_enough_for(asked->test));
}

static inline int32_t ask_user(const inquiry *asked)
{
    return role_fits(asked, RIC_ROLE_USER);
}

static inline int32_t ask_target(const inquiry *asked)
{
    return role_fits(asked, RIC_ROLE_TARGET);
}

static inline int32_t ask_source(const inquiry *asked)
{
    return role_fits(asked, RIC_ROLE_SOURCE);
}

static inline int32_t ask_counter(const inquiry *asked)
{
    return ric_world_counter(asked->view->world, (ric_id)asked->test->subject);
}

static inline int32_t ask_beat(const inquiry *asked)
{
    return (int32_t)asked->view->world->beat;
}

/* The test's range runs from 0 to just below the chance. */
static inline int32_t ask_chance(const inquiry *asked)
{
    uint32_t chance = (uint32_t)(asked->test->high + 1);
    uint32_t weights[] = {chance, RIC_ONE - chance};
    ric_lots lots = {.form = RIC_LOTS_LISTED, .bound = RIC_ONE, .about = weights};

    return ric_choose_for_view(asked->view, asked->test->subject, lots) == 0 ? 0 : (int32_t)RIC_ONE;
}

static inline int32_t ask_hit(const inquiry *asked)
{
    return asked->view->struck;
}

static inline int32_t ask_using(const inquiry *asked)
{
    return ric_has_label(asked->view->world, asked->view->technique, asked->test->subject);
}

static inline int32_t ask_value(const inquiry *asked)
{
    ric_amount difference = ric_evaluate(asked->view, asked->test->subject);

    return (difference > 0) - (difference < 0);
}

static inline int32_t ask_blow(const inquiry *asked)
{
    return ric_fact_of_blow(ric_read_blow(asked->view), asked->test->subject);
}

static inline int32_t ask_blow_technique(const inquiry *asked)
{
    const ric_blow_facts *blow = ric_read_blow(asked->view);

    return blow != NULL && ric_has_label(asked->view->world, blow->technique, asked->test->subject);
}

static inline int32_t ask_blow_part(const inquiry *asked)
{
    const ric_blow_facts *blow = ric_read_blow(asked->view);

    return blow != NULL && ric_blow_names_part(asked->view->world->pack, blow, blow->part, asked->test->subject, false);
}

static inline int32_t ask_blow_under(const inquiry *asked)
{
    const ric_blow_facts *blow = ric_read_blow(asked->view);

    return blow != NULL && ric_blow_names_part(asked->view->world->pack, blow, blow->part, asked->test->subject, true);
}

static inline int32_t ask_blow_organ(const inquiry *asked)
{
    const ric_blow_facts *blow = ric_read_blow(asked->view);

    return blow != NULL &&
           ric_blow_names_part(asked->view->world->pack, blow, blow->organ, asked->test->subject, false);
}

static inline int32_t ask_blow_armor(const inquiry *asked)
{
    return ric_blow_met_armor(ric_read_blow(asked->view), asked->test->subject);
}

#define ASK(name, word, operand) \
    case RIC_TEST_##name:        \
        return RIC_HAS(TEST_##name) ? ask_##word(&asked) : 0;

static int32_t measure_world(const ric_view *view, const ric_test_row *test)
{
    inquiry asked = {view, test};

    switch (test->op) {
        RIC_CONDITION_TESTS(ASK)
    }

    return 0;
}

bool ric_holds(const ric_view *view, uint32_t condition)
{
    const ric_test_row *tests = RIC_ROWS(view->world->pack, tests);

    while (!ric_is_end_of_chain(condition)) {
        ric_test_row settled;
        const ric_test_row *test = ric_with_constant_bounds(view, &tests[condition], &settled);

        condition = ric_test_after(test, measure_world(view, test));
    }

    return condition == RIC_HOLDS;
}
