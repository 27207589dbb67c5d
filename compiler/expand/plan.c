/* A body is a tree with one root. `paired` or `side` gives a part and its descendants a side, and `limb` passes down
   in the same way; `facing` does not.

       parts:
         torso: {vital: true}
         arm:   {parent: torso, paired: true, limb: arm} */
#include "expand/anatomy.h"

#include <string.h>

/* Without any one of these, the tree is not the one that was meant, and errors about it would be noise. */
static bool is_readable(const value *written)
{
    static const key *const structural[] = {KEY_OF(part, parent), KEY_OF(part, paired), KEY_OF(part, side),
                                            KEY_OF(part, count)};

    for (size_t i = 0; i < LENGTH_OF(structural); i++) {
        if (ric_has_field(written, structural[i]) && ric_field_of(written, structural[i]) == NULL) {
            return false;
        }
    }

    return !written->failed;
}

static part_plan read_plan(const value *written)
{
    return (part_plan){
        .written = written,
        .tag = label_of(written),
        .faces = (part_facing)integer_of(FIELD(written, part, facing)),
        .limb = (ric_limb)ric_number_of(FIELD(written, part, limb)),
        .lone_side = (ric_side)ric_number_of(FIELD(written, part, side)),
        .paired = integer_of(FIELD(written, part, paired)) != 0,
        .count = (uint32_t)integer_of(FIELD(written, part, count)),
    };
}

uint32_t ric_copies_per_parent(const part_plan *plan)
{
    return (plan->paired ? 2 : 1) * (plan->count > 0 ? plan->count : 1);
}

static void report_unknown_parent(compiler *c, const definition *body, const anatomy *shape, const value *parent)
{
    const char *name = symbol_of(parent)->text;
    diagnostic *error =
        ric_report_once(c, CODE_UNKNOWN_PART, ric_place_of(parent), "body '%s' has no part '%s'", body->id->text, name);
    guess wanted = ric_guess_start(name);

    if (strncmp(name, "left_", 5) == 0 || strncmp(name, "right_", 6) == 0) {
        ric_add_hint(c, error, "a parent is a tag, without its side: every copy gets the child");
    }

    for (uint32_t i = 0; i < shape->plan_count && ric_can_afford_guess(c, error, 1); i++) {
        ric_guess_offer(&wanted, shape->plans[i].tag->text);
    }

    ric_add_guess(c, error, &wanted);

    if (body->base != NULL && ric_entry(FIELD(body->base->value, body, parts), symbol_of(parent)) != NULL) {
        ric_add_hint(c, error, "remove its children too, or give them another parent");
        ric_add_note(c, error, body->at, "'%s' removes '%s'", body->id->text, name);
    }
}

/* Each tag's mark is its plan's position, plus 1. Going backward leaves children in the order written. */
static bool link_parents(compiler *c, const definition *body, anatomy *shape)
{
    bool is_linked = true;

    for (uint32_t i = 0; i < shape->plan_count; i++) {
        shape->plans[i].tag->mark = i + 1;
    }

    for (uint32_t i = shape->plan_count; i-- > 0;) {
        part_plan *plan = &shape->plans[i];
        const value *parent = FIELD(plan->written, part, parent);

        if (parent != NULL && symbol_of(parent)->mark != 0) {
            plan->parent = &shape->plans[symbol_of(parent)->mark - 1];
            plan->next_sibling = plan->parent->first_child;
            plan->parent->first_child = plan;
        } else if (parent != NULL) {
            report_unknown_parent(c, body, shape, parent);
            is_linked = false;
        }
    }

    for (uint32_t i = 0; i < shape->plan_count; i++) {
        shape->plans[i].tag->mark = 0;
    }

    return is_linked;
}

static bool find_root(compiler *c, anatomy *shape)
{
    bool is_sole = true;

    for (part_plan *plan = shape->plans; plan < shape->plans + shape->plan_count; plan++) {
        if (plan->parent != NULL) {
            continue;
        }

        if (shape->root != NULL) {
            diagnostic *error = ric_report(c, CODE_BAD_ROOT, ric_place_of(plan->written),
                                           "'%s' needs a parent, because a body has only one root", plan->tag->text);

            ric_add_note(c, error, ric_place_of(shape->root->written), "'%s' has no parent either",
                         shape->root->tag->text);
            is_sole = false;
            continue;
        }

        if (ric_copies_per_parent(plan) > 1) {
            ric_report(c, CODE_BAD_ROOT, ric_place_of(plan->written),
                       "'%s' has no parent, so it is the body's one root and cannot have copies", plan->tag->text);
            is_sole = false;
        }

        shape->root = plan;
    }

    return is_sole;
}

static bool check_side(compiler *c, const part_plan *plan)
{
    const part_plan *above = plan->parent != NULL ? plan->parent->sided : NULL;
    const value *own = ric_field_of(plan->written, plan->paired ? KEY_OF(part, paired) : KEY_OF(part, side));

    if (plan->paired && plan->lone_side != RIC_SIDE_NONE) {
        ric_report(c, CODE_BAD_SIDE, own->label->at, "'%s' cannot be both paired and on one side", plan->tag->text);
        return false;
    }

    if (plan->sided == plan && above != NULL) {
        diagnostic *error =
            ric_report(c, CODE_BAD_SIDE, own->label->at, "'%s' cannot have a side under another side", plan->tag->text);

        ric_add_hint(c, error, "it already takes its parent's side; for two on each side, use 'count: 2'");
        ric_add_note(c, error, ric_place_of(above->written), "'%s' gives it a side", above->tag->text);
        return false;
    }

    const value *needing =
        ric_field_of(plan->written, is_side_on(plan->faces) ? KEY_OF(part, facing) : KEY_OF(part, limb));

    if (plan->sided == NULL && needing != NULL) {
        ric_add_hint(c,
                     ric_report(c, CODE_BAD_SIDE, ric_place_of(needing), "'%s' has no side, which '%s: %s' needs",
                                plan->tag->text, needing->key->name, symbol_of(needing)->text),
                     "give it or an ancestor 'paired: true' or a 'side'");
    }

    return true;
}

static void check_organs(compiler *c, const part_plan *plan)
{
    const value *own = FIELD(plan->written, part, inside);
    uint64_t total = 0;

    if (own != NULL && (plan->parent == NULL || plan->parent->is_organ)) {
        ric_report(c, CODE_CONFLICTING_KEYS, own->label->at, "'%s' must be inside a part that is not itself an organ",
                   plan->tag->text);
    }

    for (const part_plan *child = plan->first_child; child != NULL; child = child->next_sibling) {
        total += (uint64_t)ric_number_of(FIELD(child->written, part, inside)) * ric_copies_per_parent(child);
    }

    if (total > RIC_ONE) {
        ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(plan->written),
                   "the organs inside '%s' have chances that total %s, which is more than 1", plan->tag->text,
                   ric_decimal_spell(ric_decimal_of((int64_t)total, -6)).text);
    }
}

/* Sizes saturate just past the limit, so that counts under counts cannot overflow. */
static bool descend(compiler *c, part_plan *plan)
{
    const part_plan *parent = plan->parent;
    bool has_own_side = plan->paired || plan->lone_side != RIC_SIDE_NONE;

    plan->sided = has_own_side ? plan : NULL;
    plan->is_organ = FIELD(plan->written, part, inside) != NULL;
    plan->size = 1;

    if (parent != NULL) {
        plan->sided = has_own_side ? plan : parent->sided;
        plan->limb = plan->limb != RIC_LIMB_NONE ? plan->limb : parent->limb;
        plan->is_organ |= parent->is_organ;
    }

    bool is_sound = check_side(c, plan);

    check_organs(c, plan);

    for (part_plan *child = plan->first_child; child != NULL; child = child->next_sibling) {
        is_sound &= descend(c, child);
        plan->size += child->size * ric_copies_per_parent(child);
        plan->size = plan->size <= RIC_MAX_PARTS ? plan->size : RIC_MAX_PARTS + 1;
    }

    return is_sound;
}

/* What the root does not reach hangs from a cycle. Giving a cycle's members a size reports it only once. */
static bool check_cycles(compiler *c, anatomy *shape)
{
    bool is_tree = true;

    for (uint32_t i = 0; i < shape->plan_count; i++) {
        part_plan *plan = &shape->plans[i];
        const uint32_t visit = RIC_MAX_PARTS + 2 + i;

        for (; plan != NULL && plan->size == 0; plan = plan->parent) {
            plan->size = visit;
            is_tree = false;
        }

        if (plan == NULL || plan->size != visit) {
            continue;
        }

        ric_buffer_clear(&c->scratch);

        for (const part_plan *step = plan->parent; step != plan; step = step->parent) {
            ric_buffer_format(&c->scratch, "%s -> ", step->tag->text);
        }

        ric_report(c, CODE_CYCLE, ric_place_of(FIELD(plan->written, part, parent)),
                   "'%s' is its own ancestor, in the cycle %s -> %s%s", plan->tag->text, plan->tag->text,
                   ric_buffer_text(&c->scratch), plan->tag->text);
    }

    return is_tree;
}

static bool check_size(compiler *c, const definition *body, uint32_t size)
{
    if (size == 0) {
        ric_report_once(c, CODE_BAD_ROOT, ric_place_of(FIELD(body->value, body, parts)),
                        "a body needs at least one part");
    } else if (size > RIC_MAX_PARTS) {
        ric_report(c, CODE_LIMIT, body->at, "with all their copies, body '%s' has more than 1,024 parts, the limit",
                   body->id->text);
    }

    return size > 0 && size <= RIC_MAX_PARTS;
}

anatomy *ric_plan_anatomy(compiler *c, const definition *body)
{
    const value *parts = FIELD(body->value, body, parts);
    anatomy *shape = NEW(c->memory, anatomy);
    bool has_broken_part = false;

    if (parts == NULL || body->orphaned || (parts->broken && parts->count == 0) || !check_size(c, body, parts->count)) {
        return NULL;
    }

    shape->plans = NEW_ARRAY(c->memory, part_plan, parts->count);

    FOR_EACH_ITEM (written, parts) {
        if (!is_readable(written)) {
            return NULL;
        }

        has_broken_part |= written->broken;
        shape->plans[shape->plan_count++] = read_plan(written);
    }

    /* If the map is broken and no part in it is, then a whole part could not be read. */
    if ((parts->broken && !has_broken_part) || !link_parents(c, body, shape) || !find_root(c, shape)) {
        return NULL;
    }

    bool is_sound = shape->root == NULL || descend(c, shape->root);

    if (!check_cycles(c, shape) || shape->root == NULL) {
        return NULL;
    }

    return is_sound && check_size(c, body, shape->root->size) ? shape : NULL;
}
