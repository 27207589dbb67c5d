#include "world/blow_facts.h"

#include "world/blow.h"

void ric_describe_facts(const ric_view *view, const ric_blow *blow, const ric_result *result, ric_blow_facts *facts)
{
    const ric_world *world = view->world;
    uint32_t met = 0;

    *facts = (ric_blow_facts){.attacker = world->units[view->roles[RIC_ROLE_USER]].name,
                              .target = world->units[view->roles[RIC_ROLE_TARGET]].name,
                              .body = ric_fighter_of(world, view->roles[RIC_ROLE_TARGET])->body,
                              .technique = view->technique,
                              .damage_type = blow->damage_type,
                              .arc = (uint8_t)ric_arc_of_blow(view),
                              .angle = (uint8_t)blow->attack.angle};
    if (result == NULL) {
        return;
    }

    facts->end = result->end;
    facts->part = result->part;
    facts->surface = result->surface;
    facts->hooked = result->hooked;
    facts->force = result->force;
    facts->damage = result->damage;
    facts->harm = result->harm;
    facts->organ = result->organ;
    facts->organ_harm = result->organ_harm;
    facts->felled = result->felled;

    for (uint32_t i = 0; i < result->layer_count; i++) {
        if (result->layers[i].cover == RIC_COVER_MET) {
            facts->armor[met++] = result->layers[i].armor;
        }
    }
}

static int32_t if_it_hit(const ric_blow_facts *blow, uint32_t value)
{
    return blow->end == RIC_END_HIT ? (int32_t)value : RIC_NO_MEASURE;
}

int32_t ric_fact_of_blow(const ric_blow_facts *blow, uint32_t fact)
{
    if (blow == NULL) {
        return RIC_NO_MEASURE;
    }

    switch ((ric_blow_fact)fact) {
    case RIC_BLOW_ATTACKER:
        return blow->attacker;
    case RIC_BLOW_TARGET:
        return blow->target;
    case RIC_BLOW_DAMAGE_TYPE:
        return blow->damage_type;
    case RIC_BLOW_ARC:
        return blow->arc;
    case RIC_BLOW_ANGLE:
        return blow->angle;
    case RIC_BLOW_END:
        return blow->end;
    case RIC_BLOW_SURFACE:
        return if_it_hit(blow, blow->surface);
    case RIC_BLOW_HOOKED:
        return if_it_hit(blow, blow->hooked);
    case RIC_BLOW_FORCE:
        return if_it_hit(blow, blow->force);
    case RIC_BLOW_ABSORBED:
        return if_it_hit(blow, blow->force - blow->damage);
    case RIC_BLOW_DAMAGE:
        return if_it_hit(blow, blow->damage);
    case RIC_BLOW_HARM:
        return if_it_hit(blow, blow->harm);
    case RIC_BLOW_ORGAN_HARM:
        return blow->organ != 0 ? blow->organ_harm : RIC_NO_MEASURE;
    case RIC_BLOW_FELLED:
        return if_it_hit(blow, blow->felled);
    }

    return RIC_NO_MEASURE;
}

bool ric_blow_names_part(const ric_pack *pack, const ric_blow_facts *blow, uint32_t part, uint32_t selector,
                         bool or_above)
{
    const ric_body_row *body = &RIC_ROWS(pack, bodies)[blow->body];

    while (part != 0 && !ric_selects(pack, &RIC_ROWS(pack, selectors)[selector], body, part)) {
        part = or_above ? ric_part_row_of(pack, body, part)->parent : 0;
    }

    return part != 0;
}

bool ric_blow_met_armor(const ric_blow_facts *blow, uint32_t armor)
{
    if (armor == 0) {
        return blow != NULL && blow->end == RIC_END_HIT && blow->armor[0] == 0;
    }

    for (uint32_t i = 0; blow != NULL && i < RIC_MAX_ARMOR; i++) {
        if (blow->armor[i] == armor) {
            return true;
        }
    }

    return false;
}
