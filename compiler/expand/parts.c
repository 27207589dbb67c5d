/* Makes a body's parts from its plans, each before its descendants. A copy's id is its side, its tag, and then its
   numbers from the outermost in: `left_toe_3_2`. */
#include "expand/anatomy.h"

#include <stdio.h>
#include <string.h>

/* Every count but 1 at least doubles a body, but there may be a count of 1 on each of its parts. */
enum {
    MAX_SUFFIX = 2 * RIC_MAX_PARTS + 64
};

typedef struct growth {
    compiler *c;
    anatomy *shape;
    bool is_sound;
    char suffix[MAX_SUFFIX];
} growth;

const selection *ric_find_selection(const anatomy *shape, const symbol *name)
{
    uint64_t position = ric_map_find(&shape->selection_by_name, ADDRESS_KEY(name)).number;

    return position != 0 ? &shape->selections.items[position - 1] : NULL;
}

bool ric_selection_has(const selection *selected, const anatomy *shape, uint32_t number)
{
    const body_part *one = &shape->parts[number];

    return one->plan == selected->plan && (selected->side == RIC_SIDE_NONE || selected->side == one->side) &&
           (selected->part == 0 || selected->part == number);
}

int ric_specificity(const selection *selected)
{
    return selected->part != 0 ? 2 : selected->side != RIC_SIDE_NONE;
}

static symbol *name_with(growth *growing, ric_side side, symbol *tag, const char *suffix)
{
    buffer *name = &growing->c->scratch;

    if (side == RIC_SIDE_NONE && *suffix == '\0') {
        return tag;
    }

    ric_buffer_clear(name);
    ric_buffer_add(name, ric_word(ric_side_words, side));
    ric_buffer_add(name, side != RIC_SIDE_NONE ? "_" : "");
    ric_buffer_add(name, tag->text);
    ric_buffer_add(name, suffix);
    return ric_symbol_from(growing->c, name->items);
}

static void add_selection(growth *growing, selection added)
{
    compiler *c = growing->c;
    anatomy *shape = growing->shape;
    const selection *earlier = ric_find_selection(shape, added.name);

    if (earlier == NULL) {
        PUSH(c->memory, &shape->selections, added);
        ric_map_slot(c->memory, &shape->selection_by_name, ADDRESS_KEY(added.name))->number = shape->selections.count;
    } else if (earlier->plan != added.plan) {
        const part_plan *first = earlier->plan < added.plan ? earlier->plan : added.plan;
        const part_plan *second = earlier->plan < added.plan ? added.plan : earlier->plan;
        diagnostic *error = ric_report_once(c, CODE_DUPLICATE_PART, ric_place_of(second->written),
                                            "two parts would have the id '%s'", added.name->text);

        ric_add_note(c, error, ric_place_of(first->written), "'%s' makes the other", first->tag->text);
        growing->is_sound = false;
    }
}

static void grow_copies(growth *growing, part_plan *plan, uint32_t parent, ric_side side, uint32_t parent_copies);

static void grow_part(growth *growing, part_plan *plan, uint32_t parent, ric_side side, uint32_t all_copies)
{
    anatomy *shape = growing->shape;
    uint16_t number = (uint16_t)++shape->part_count;
    body_part *made = &shape->parts[number];
    symbol *sided_tag = name_with(growing, side, plan->tag, "");

    *made = (body_part){.plan = plan,
                        .parent = (uint16_t)parent,
                        .last = (uint16_t)(number + plan->size - 1),
                        .twin = number,
                        .side = side};
    made->id = *growing->suffix != '\0' ? name_with(growing, side, plan->tag, growing->suffix) : sided_tag;
    plan->copies[plan->copy_count++] = number;

    add_selection(growing, (selection){.name = plan->tag, .plan = plan});
    add_selection(growing, (selection){.name = sided_tag, .plan = plan, .side = side});
    add_selection(growing, (selection){.name = made->id, .plan = plan, .side = side, .part = number});

    for (part_plan *child = plan->first_child; child != NULL; child = child->next_sibling) {
        grow_copies(growing, child, number, side, all_copies);
    }
}

static void grow_numbered(growth *growing, part_plan *plan, uint32_t parent, ric_side side, uint32_t all_copies)
{
    size_t length = strlen(growing->suffix);

    if (plan->count == 0) {
        grow_part(growing, plan, parent, side, all_copies);
    }

    for (uint32_t number = 1; number <= plan->count; number++) {
        (void)snprintf(growing->suffix + length, sizeof growing->suffix - length, "_%u", (unsigned)number);
        grow_part(growing, plan, parent, side, all_copies);
    }

    growing->suffix[length] = '\0';
}

static void grow_copies(growth *growing, part_plan *plan, uint32_t parent, ric_side side, uint32_t parent_copies)
{
    anatomy *shape = growing->shape;
    uint32_t all_copies = parent_copies * ric_copies_per_parent(plan);

    if (plan->copies == NULL) {
        plan->copies = NEW_ARRAY(growing->c->memory, uint16_t, all_copies);
    }

    if (!plan->paired) {
        grow_numbered(growing, plan, parent, plan->lone_side != RIC_SIDE_NONE ? plan->lone_side : side, all_copies);
        return;
    }

    uint32_t left = shape->part_count + 1;

    grow_numbered(growing, plan, parent, RIC_SIDE_LEFT, all_copies);

    uint32_t right = shape->part_count + 1;

    grow_numbered(growing, plan, parent, RIC_SIDE_RIGHT, all_copies);

    for (uint32_t i = 0; i < right - left; i++) {
        shape->parts[left + i].twin = (uint16_t)(right + i);
        shape->parts[right + i].twin = (uint16_t)(left + i);
    }
}

bool ric_grow_parts(compiler *c, anatomy *shape)
{
    growth growing = {.c = c, .shape = shape, .is_sound = true};

    shape->parts = NEW_ARRAY(c->memory, body_part, shape->root->size + 1);
    grow_copies(&growing, shape->root, 0, RIC_SIDE_NONE, 1);
    return growing.is_sound;
}

diagnostic *ric_report_unknown_part(compiler *c, const definition *body, const anatomy *shape, const node *name)
{
    diagnostic *error =
        ric_report_once(c, CODE_UNKNOWN_PART, name->at, "body '%s' has no part '%s'", body->id->text, name->text->text);
    guess wanted = ric_guess_start(name->text->text);

    for (size_t i = 0; i < shape->selections.count && ric_can_afford_guess(c, error, 1); i++) {
        ric_guess_offer(&wanted, shape->selections.items[i].name->text);
    }

    return ric_add_guess(c, error, &wanted);
}
