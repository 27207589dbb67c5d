#include "hit/context.h"

#include "hit/fill_context.h"

ric_error ric_open_context(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                           ric_context *context)
{
    return ric_fill_context(pack, attack, defender, context);
}

ric_weight ric_open_weight(const ric_context *context, const ric_group_row *group, size_t member)
{
    uint32_t part = ric_member_part(context, member);
    uint64_t weight = ric_member_weight(context, member);
    ric_scale reach = (ric_scale)ric_access_of(context, member) * ric_favor_of(context, part);
    ric_weight factor = ric_times_high(context->limb[group->pose], context->aim[group->band[context->two_handed]]);

    return ric_in_set(context->missing, part) ? 0 : ric_times(factor, ric_times_high(weight << 32, reach));
}
