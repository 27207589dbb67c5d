#include "analysis/diff/diff.h"

void ric_compare(comparison *found)
{
    found->same_pack = found->versions[OLDER]->pack.fingerprint == found->versions[NEWER]->pack.fingerprint;
    ric_compare_definitions(found);
    ric_compare_odds(found);
    ric_compare_outcomes(found);
}

bool ric_has_differences(const comparison *found)
{
    size_t definitions = found->added.count + found->renamed.count + found->changed.count + found->removed.count;

    return definitions + found->odds.count + found->moved_count > 0;
}
