/* Each figure is read out of the runtime's own context, and each is followed
   by the lines of content that went into it. */
#include "analysis/odds/explain.h"

#include "expand/factors.h"

#include <math.h>

const char *const ric_factor_names[FACTOR_COUNT] = {"weight", "limb", "access", "favor", "aim", "guard"};

static void add_cause(explanation *story, int to, const char *what, const value *written)
{
    if (written != NULL) {
        PUSH(story->query->c->memory, &story->factors[to].causes, ((cause){what, written}));
    }
}

static const value *key_of(const definition *one, const key *group, const key *name)
{
    return one != NULL ? ric_field_of(ric_field_of(one->value, group), name) : NULL;
}

/* Follows the weight up to the part that the stance lists, through each child-weight table on the way. */
static void trace_weight(explanation *story)
{
    const odds_query *query = story->query;
    const definition *stance = ric_stance_against(query->stance, query->attack.angle);
    const value *mirror = FIELD_OR_DEFAULT(query->c, stance->value, stance, mirror);
    uint32_t at = query->defender.left_handed && mirror->integer != 0 ? story->subject->twin : story->number;
    listing listings[RIC_MAX_PARTS + 1];

    ric_list_parts(stance, story->shape, listings);

    if (ric_expands(story->shape, listings, at)) {
        const part_plan *plan = story->shape->parts[at].plan;

        add_cause(story, FACTOR_WEIGHT, "the share that it keeps", ric_entry(plan->table, plan->tag));
    }

    for (; listings[at].entry == NULL && story->shape->parts[at].parent != 0; at = story->shape->parts[at].parent) {
        const part_plan *plan = story->shape->parts[at].plan;
        const char *what = ric_arena_format(query->c->memory, "the share of %s for %u x %s", plan->parent->tag->text,
                                            (unsigned)ric_copies_per_parent(plan), plan->tag->text);

        if (!ric_expands(story->shape, listings, story->shape->parts[at].parent)) {
            return;
        }

        add_cause(story, FACTOR_WEIGHT, what, ric_entry(plan->parent->table, plan->tag));
    }

    const value *all_heights = FIELD(query->stance->value, stance, all_heights);

    all_heights = all_heights != NULL ? all_heights : FIELD(stance->value, stance, all_heights);
    add_cause(story, FACTOR_WEIGHT,
              ric_arena_format(query->c->memory, "the weight of %s", story->shape->parts[at].id->text),
              listings[at].weight);
    add_cause(story, FACTOR_AIM, "the stance's height", all_heights != NULL ? all_heights : listings[at].height);
}

static const definition *footwork_of(const odds_query *query)
{
    return query->footwork != NULL ? query->footwork : query->defense;
}

static void trace_limb(explanation *story)
{
    const odds_query *query = story->query;
    ric_limb limb = story->subject->plan->limb;
    bool is_main = (story->subject->side == RIC_SIDE_LEFT) == query->defender.left_handed;
    bool holds = limb != RIC_LIMB_NONE && limb != RIC_LIMB_LEG && (is_main || story->context.two_handed != 0);

    if (limb == RIC_LIMB_LEG) {
        add_cause(story, FACTOR_LIMB, "lean",
                  key_of(footwork_of(query), KEY_OF(technique, footwork), KEY_OF(footwork, lean)));
        add_cause(story, FACTOR_LIMB, "width",
                  key_of(footwork_of(query), KEY_OF(technique, footwork), KEY_OF(footwork, width)));
    } else if (limb != RIC_LIMB_NONE) {
        add_cause(story, FACTOR_LIMB, "the grip",
                  key_of(query->grip, is_main ? KEY_OF(grip, main_side) : KEY_OF(grip, off_side),
                         limb == RIC_LIMB_ARM ? KEY_OF(grip_side, arm) : KEY_OF(grip_side, hand)));
    }

    if (holds) {
        add_cause(story, FACTOR_LIMB, "extension",
                  key_of(query->defense, KEY_OF(technique, arms), KEY_OF(arms, extension)));
        add_cause(story, FACTOR_LIMB, "hand_exposure",
                  limb == RIC_LIMB_HAND ? key_of(query->defense, KEY_OF(technique, arms), KEY_OF(arms, hand_exposure))
                                        : NULL);
    }

    if (story->group->band[story->context.two_handed] >= RIC_HEIGHT_COUNT) {
        add_cause(story, FACTOR_AIM, "the arms' height",
                  key_of(query->defense, KEY_OF(technique, arms), KEY_OF(arms, height)));
    }

    add_cause(story, FACTOR_LIMB, "lead",
              limb != RIC_LIMB_NONE ? key_of(footwork_of(query), KEY_OF(technique, footwork), KEY_OF(footwork, lead))
                                    : NULL);
}

static void trace_access(explanation *story)
{
    const odds_query *query = story->query;
    ric_side side = story->subject->side;

    if (query->attack.angle == RIC_ANGLE_NONE) {
        return;
    }

    if (side != RIC_SIDE_NONE && query->defender.left_handed) {
        side = side == RIC_SIDE_LEFT ? RIC_SIDE_RIGHT : RIC_SIDE_LEFT;
    }

    add_cause(story, FACTOR_ACCESS, "facing", FIELD(story->subject->plan->written, part, facing));
    add_cause(story, FACTOR_ACCESS, "the rule for this angle",
              ric_access_cell(query->c, story->subject->plan->faces, side, query->attack.angle));
}

static void trace_attack(explanation *story)
{
    const odds_query *query = story->query;
    const value *favor = NULL;
    int most_specific = -1;

    FOR_EACH_ITEM (one, key_of(query->attack_technique, KEY_OF(technique, attack), KEY_OF(attack, favors))) {
        const selection *selected = ric_find_selection(story->shape, label_of(one));

        if (selected != NULL && ric_selection_has(selected, story->shape, story->number) &&
            ric_specificity(selected) > most_specific) {
            favor = one;
            most_specific = ric_specificity(selected);
        }
    }

    add_cause(story, FACTOR_FAVOR, "the called shot", favor);
    add_cause(story, FACTOR_AIM, "the attack's height",
              key_of(query->attack_technique, KEY_OF(technique, attack), KEY_OF(attack, height)));
    add_cause(story, FACTOR_AIM, "crouch",
              key_of(footwork_of(query), KEY_OF(technique, footwork), KEY_OF(footwork, crouch)));

    if (query->attack.angle != RIC_ANGLE_REAR) {
        add_cause(story, FACTOR_GUARD, "the guard's height",
                  key_of(query->defense, KEY_OF(technique, guard), KEY_OF(guard, height)));
        add_cause(story, FACTOR_GUARD, "covers_adjacent",
                  key_of(query->defense, KEY_OF(technique, guard), KEY_OF(guard, covers_adjacent)));
    }
}

static void read_figures(explanation *story)
{
    const ric_context *context = &story->context;
    const ric_group_row *group = context->groups;
    uint32_t count = context->exposure->members.count;

    for (uint32_t member = 0; member < count; member++) {
        group += member == group->end;

        if (ric_member_part(context, member) != story->number) {
            continue;
        }

        factor *factors = story->factors;

        story->group = group;
        factors[FACTOR_WEIGHT].figure = (double)ric_member_weight(context, member) / ric_member_totals(context)[count];
        factors[FACTOR_LIMB].figure = ldexp((double)context->limb[group->pose], -RIC_WEIGHT_BITS);
        factors[FACTOR_ACCESS].figure = ldexp(ric_access_of(context, member), -RIC_MULTIPLIER_BITS);
        factors[FACTOR_FAVOR].figure = ldexp(ric_favor_of(context, story->number), -RIC_MULTIPLIER_BITS);
        factors[FACTOR_AIM].figure = ldexp((double)context->aim[group->band[context->two_handed]], -RIC_AIM_BITS);
        factors[FACTOR_GUARD].figure = ldexp((double)ric_group_guard(context, group), -RIC_SCALE_BITS);
    }
}

void ric_explain_part(explanation *story, const odds_query *query, ric_id number)
{
    *story = (explanation){.query = query, .shape = ric_anatomy_of(query->body), .number = number};
    story->subject = &story->shape->parts[number];
    ric_open_context(&query->c->pack, &query->attack, &query->defender, &story->context);
    read_figures(story);
    trace_weight(story);
    story->factor_count = story->group != NULL ? FACTOR_COUNT : FACTOR_WEIGHT + 1;

    if (story->group == NULL) {
        return;
    }

    trace_limb(story);
    trace_access(story);
    trace_attack(story);
}
