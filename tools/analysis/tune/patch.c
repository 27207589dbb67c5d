/* Each knob's assignment says what a patch must hold, at the end of a path of maps. Paths that start alike are written
   together. A list is restated whole, and then the last knob's copy has the changes of all. */
#include "analysis/tune/tune.h"

#include "base/escape.h"
#include "read/assignment.h"

#include <string.h>

static void add_scalar(buffer *out, const node *scalar)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.%+-";
    const char *text = scalar->text->text;

    if (!scalar->quoted && text[0] != '\0' && text[0] != '%' && text[strspn(text, plain)] == '\0') {
        ric_buffer_add(out, text);
    } else {
        ric_buffer_json_string(out, text);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the content, which has a limit
static void add_node(buffer *out, const node *any)
{
    if (any->shape == NODE_SCALAR) {
        add_scalar(out, any);
        return;
    }

    if (any->shape != NODE_LIST && any->shape != NODE_MAP) {
        ric_buffer_add(out, "null");
        return;
    }

    ric_buffer_add(out, any->shape == NODE_MAP ? "{" : "[");

    for (uint32_t i = 0; i < any->count; i++) {
        ric_buffer_add(out, i > 0 ? ", " : "");

        if (any->shape == NODE_MAP) {
            add_scalar(out, MAP_KEY(any, i));
            ric_buffer_add(out, ": ");
        }

        add_node(out, any->shape == NODE_MAP ? MAP_VALUE(any, i) : &any->items[i]);
    }

    ric_buffer_add(out, any->shape == NODE_MAP ? "}" : "]");
}

static bool start_alike(const assignment *one, const assignment *other, size_t steps)
{
    for (size_t i = 0; i < steps; i++) {
        if (i >= one->merging_steps || i >= other->merging_steps ||
            one->steps.items[i].text != other->steps.items[i].text) {
            return false;
        }
    }

    return true;
}

/* Writes step `depth` of one assignment, and under it all that go the same way. */
// NOLINTNEXTLINE(misc-no-recursion): likewise
static void add_branch(buffer *out, assignment *const *made, size_t count, size_t which, size_t depth)
{
    const assignment *one = made[which];
    const assignment *last = one;

    for (size_t i = 0; i < count; i++) {
        if (i < which && start_alike(made[i], one, depth + 1)) {
            return;
        }

        last = start_alike(made[i], one, depth + 1) && made[i]->merging_steps == depth + 1 ? made[i] : last;
    }

    ric_buffer_format(out, "%*s", 2 * (int)depth, "");
    add_scalar(out, &one->steps.items[depth]);

    if (last->merging_steps == depth + 1) {
        ric_buffer_add(out, ": ");
        add_node(out, last->replacement);
        ric_buffer_add(out, "\n");
        return;
    }

    ric_buffer_add(out, ":\n");

    if (depth + 1 == one->first_key) {
        ric_buffer_format(out, "%*spatch: true\n", 2 * (int)depth + 2, "");
    }

    for (size_t i = which; i < count; i++) {
        if (start_alike(made[i], one, depth + 1)) {
            add_branch(out, made, count, i, depth + 1);
        }
    }
}

void ric_write_patch(buffer *out, const tuning *found)
{
    const compiler *c = ric_compile_turned(out->memory, found->model, found->knobs, found->values, found->knob_count);

    ric_buffer_format(out,
                      "# Written by `ricasso tune`, for the scene %s. Give it after the content that it changes.\n",
                      found->scene);

    for (size_t i = 0; i < found->goal_count; i++) {
        ric_buffer_format(out, "# %s: %.1f%%\n", found->goals[i].name, 100 * found->goals[i].confirmed.rate);
    }

    ric_buffer_add(out, "\n");

    for (size_t i = 0; i < found->knob_count; i++) {
        add_branch(out, c->assignments.items + (c->assignments.count - found->knob_count), found->knob_count, i, 0);
    }
}
