#include "world/view.h"

ric_view ric_view_of(const ric_world *world, ric_unit user, ric_unit target, ric_unit source)
{
    return (ric_view){
        .world = world, .roles = {0, user, target, source}, .place = world->units[user].at, .luck = world->luck};
}

/* A trap that names no square acts from its target's. */
ric_view ric_view_of_order(const ric_world *world, ric_unit user, const ric_order *order)
{
    ric_view view = ric_view_of(world, user, order->target, 0);

    view.place = order->at_square ? order->square : world->units[user != 0 ? user : order->target].at;
    view.technique = order->technique;

    return view;
}

ric_view ric_view_of_job(const ric_world *world, const ric_job *job)
{
    ric_view view = ric_view_of_order(world, job->user, &job->order);

    view.roles[RIC_ROLE_SOURCE] = job->source;
    view.stacks = job->stacks;

    return view;
}

ric_reach_line ric_line_between_roles(const ric_view *view)
{
    return ric_line_between(ric_footprint_of_role(view, RIC_ROLE_USER), ric_footprint_of_role(view, RIC_ROLE_TARGET));
}

uint32_t ric_distance_between_roles(const ric_view *view)
{
    ric_reach_line line = ric_line_between_roles(view);

    return ric_distance(line.from, line.to);
}
