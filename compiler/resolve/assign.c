/* For `creatures.orc.health=30`, the patch of `orc` is just {health: 30}.

   But a patch replaces a list whole, and a value with several forms too. So where the path goes into one of those, the
   patch restates all that it holds, with the one change:

       techniques.bite.effects[2].add_health=-5      {effects: [{say: Ouch}, {add_health: -5, who: target}]} */
#include "resolve/assign.h"

#include "keys/describe.h"
#include "resolve/load.h"
#include "resolve/path.h"

#include <string.h>

static void report_unknown_start(compiler *c, const node *step)
{
    const char *name = step->text->text;
    diagnostic *error =
        ric_report(c, CODE_UNKNOWN_KIND, step->at, "'%s' is not a kind of definition", ric_brief(c, name));
    guess wanted = ric_guess_start(name);

    ric_add_hint(c, error, "a path starts with a kind and an id, as creatures.orc.health does");

    for (const kind_definitions *one = c->kinds; one->kind != NULL; one++) {
        if (!ric_has_section(one->kind)) {
            continue;
        }

        if (ric_find_definition(step->text, one->kind) != NULL) {
            ric_add_hint(c, error, "did you mean '%s.%s'?", one->kind->name, name);
            return;
        }

        ric_guess_offer(&wanted, one->kind->name);
    }

    ric_add_guess(c, error, &wanted);
}

static void report_unknown_definition(compiler *c, const kind *of, const node *id)
{
    diagnostic *error = ric_report_unknown_id(c, of, id);

    if (error != NULL && of->form == KIND_DECLARED) {
        error->message =
            ric_arena_format(c->memory, "'%s' is not defined under '%s'", ric_brief(c, id->text->text), of->name);
    }
}

definition *ric_find_assigned(compiler *c, assignment *one)
{
    const node *steps = one->steps.items;
    const kind *of = ric_find_section(c, steps[0].text->text);

    if (of == NULL) {
        report_unknown_start(c, &steps[0]);
        return NULL;
    }

    one->first_key = of->form == KIND_SETTINGS ? 1 : 2;

    if (one->steps.count < one->first_key + (one->written.shape != NODE_MAP)) {
        ric_add_hint(c, ric_report(c, CODE_BAD_PATH, steps[one->steps.count - 1].at, "the path stops short of a key"),
                     "a path has a kind, an id and a key, as creatures.orc.health does");
        return NULL;
    }

    definition *found = ric_find_definition(steps[one->first_key - 1].text, of);

    if (found == NULL) {
        report_unknown_definition(c, of, &steps[1]);
    }

    return found;
}

/* A shorter one may change what is inherited, as `extends` does. */
bool ric_needs_heritage(const assignment *one)
{
    return one->steps.count > one->first_key + 1;
}

const value *ric_assigned_value(compiler *c, const assignment *one, const key *whole, const value *settled)
{
    return ric_follow_path(c, (waypoint){whole, settled}, one->steps.items + one->first_key,
                           one->steps.count - one->first_key);
}

/* ---- Steps that lead nowhere ---- */

static bool check_item(compiler *c, waypoint list, const node *step)
{
    const char *name = ric_brief(c, step[-1].text->text);
    const char *text = step->text->text;
    uint32_t count = count_of(list.value);

    if (ric_item_number(step) > 0 && ric_item_number(step) <= count) {
        return true;
    }

    diagnostic *error = ric_report(c, CODE_BAD_PATH, step->at, "'%s' is a list of %u, and has no item '%s'", name,
                                   (unsigned)count, ric_brief(c, text));

    ric_add_hint(c, error, "items are numbered from 1, as in %s[1]", name);

    unsigned number = 1;

    FOR_EACH_ITEM (item, list.value) {
        if (ric_take_step(c, (waypoint){item->key, item}, step).value != NULL) {
            ric_add_hint(c, error, "did you mean '%s[%u].%s'?", name, number, text);
            break;
        }

        number++;
    }

    return false;
}

typedef struct requirement_search {
    const char *given;
    bool lacks_one;
} requirement_search;

static void look_for_requirement(const key *one, void *context)
{
    requirement_search *search = context;

    search->lacks_one |= (one->flags & KEY_REQUIRED) != 0 && strcmp(one->name, search->given) != 0;
}

/* Whether loading will find fault with a name that the content does not have. */
static bool is_checked(const key *index)
{
    return index != NULL && index->type != KEY_TEXT && index->type != KEY_ID &&
           (index->type != KEY_REFERENCE || index->refers->form == KIND_DEFINED);
}

/* A patch may add an entry to a map, but on a command line a name that is nearly there is more likely a slip. */
static bool check_new_entry(compiler *c, waypoint map, const node *step, const node *next)
{
    const key *form = ric_form_at(map);
    const char *name = ric_brief(c, step->text->text);
    const char *owner = ric_brief(c, step[-1].text->text);
    requirement_search search = {.given = next != NULL ? next->text->text : ""};
    guess wanted = ric_guess_start(step->text->text);

    FOR_EACH_ITEM (entry, map.value) {
        ric_guess_offer(&wanted, label_of(entry)->text);
    }

    if (next != NULL && form->item->type == KEY_RECORD) {
        ric_visit_keys(form->item->record, look_for_requirement, &search);
    }

    if (wanted.best == NULL || is_checked(form->index)) {
        return true;
    }

    ric_add_guess(c,
                  search.lacks_one
                      ? ric_report(c, CODE_BAD_PATH, step->at, "'%s' has no '%s'", owner, name)
                      : ric_report(c, CODE_NEW_ENTRY, step->at, "'%s' had no '%s', so this adds one", owner, name),
                  &wanted);
    return !search.lacks_one;
}

/* A key that a record does not have is left for loading to explain. */
static bool check_step(compiler *c, const assignment *one, waypoint from, size_t index)
{
    const node *step = &one->steps.items[index];
    const key *form = ric_form_at(from);

    if (form != NULL && form->type == KEY_LIST) {
        return check_item(c, from, step);
    }

    if (form != NULL && form->type == KEY_MAP && ric_entry(from.value, step->text) == NULL) {
        return check_new_entry(c, from, step, index + 1 < one->steps.count ? step + 1 : NULL);
    }

    if (from.key == NULL || from.key->type == KEY_FORMS || !ric_is_scalar_key(from.key)) {
        return true;
    }

    ric_buffer_clear(&c->scratch);
    ric_describe_key(&c->scratch, from.key);
    ric_add_hint(
        c, ric_report(c, CODE_BAD_PATH, step->at, "there is nothing inside '%s'", ric_brief(c, step[-1].text->text)),
        "it takes %s", ric_buffer_text(&c->scratch));
    return false;
}

/* ---- Writing the patch ---- */

static node new_collection(compiler *c, node_shape shape, const node *step, uint32_t room)
{
    return (node){.at = step->at, .shape = (uint8_t)shape, .items = NEW_ARRAY(c->memory, node, 2 * (size_t)room)};
}

static void add_pair(node *map, node name, node written)
{
    *MAP_KEY(map, map->count) = name;
    *MAP_VALUE(map, map->count) = written;
    map->count++;
}

static node restate_list(compiler *c, const value *list, const node *step, node changed)
{
    node restated = new_collection(c, NODE_LIST, step, list->count);

    for (uint32_t i = 0; i < list->count; i++) {
        if (i + 1 != ric_item_number(step)) {
            restated.items[restated.count++] = *list->items[i]->at;
        } else if (changed.shape != NODE_NULL) {
            restated.items[restated.count++] = changed;
        }
    }

    return restated;
}

/* The key of a shorthand was never written. */
static node name_of(compiler *c, const value *item)
{
    return item->label != NULL
               ? *item->label
               : (node){.at = item->at->at, .shape = NODE_SCALAR, .text = ric_symbol_from(c, item->key->name)};
}

/* With nothing to keep, it is a map of the one pair. */
static node restate_map(compiler *c, const value *kept, const node *step, node changed)
{
    node restated = new_collection(c, NODE_MAP, step, count_of(kept) + 1);
    bool is_new = true;

    FOR_EACH_ITEM (item, kept) {
        node name = name_of(c, item);

        add_pair(&restated, name, name.text == step->text ? changed : *item->at);
        is_new &= name.text != step->text;
    }

    if (is_new) {
        add_pair(&restated, *step, changed);
    }

    return restated;
}

static bool is_replaced_whole(waypoint here)
{
    return here.key != NULL && (here.key->type == KEY_FORMS || here.key->type == KEY_LIST);
}

/* As `height.center` does, where the height is now given by bands. Nothing of the old form is kept. */
static bool changes_form(waypoint from, waypoint to, const node *step)
{
    return to.key == NULL && from.value != NULL && from.value->label != NULL &&
           ric_takes_key(from.key, step->text->text);
}

/* `techniques.add=kick` is a patch's own way to edit a list. */
static bool edits_list(const assignment *one, waypoint from, size_t index)
{
    const char *name = one->steps.items[index].text->text;

    return from.key != NULL && from.key->type == KEY_LIST && index + 1 == one->steps.count &&
           (strcmp(name, "add") == 0 || strcmp(name, "remove") == 0);
}

/* What the patch says at `from`, which the steps before `index` have led to. */
static node write_patch(compiler *c, assignment *one, waypoint from, size_t index, bool restates)
{
    if (index == one->steps.count) {
        return one->written;
    }

    const node *step = &one->steps.items[index];

    if (!restates && edits_list(one, from, index)) {
        return restate_map(c, NULL, step, one->written);
    }

    bool starts_restating = !restates && is_replaced_whole(from);

    restates |= starts_restating;

    /* What is broken has been reported, and may have lost the very item that is meant. */
    if ((restates && from.value != NULL && from.value->broken) || !check_step(c, one, from, index)) {
        return (node){.at = step->at, .shape = NODE_BROKEN};
    }

    waypoint to = ric_take_step(c, from, step);
    node changed = write_patch(c, one, to, index + 1, restates);

    if (changed.shape == NODE_BROKEN) {
        return changed;
    }

    const value *kept = restates && !changes_form(from, to, step) ? from.value : NULL;
    node patch = kept != NULL && kept->form->type == KEY_LIST ? restate_list(c, kept, step, changed)
                                                              : restate_map(c, kept, step, changed);

    if (starts_restating) {
        node *replacement = NEW(c->memory, node);

        *replacement = patch;
        one->replacement = replacement;
        one->merging_steps = index;
    }

    return patch;
}

const value *ric_load_assignment(compiler *c, assignment *one, const key *whole, const value *settled)
{
    node *patch = NEW(c->memory, node);

    one->replacement = &one->written;
    one->merging_steps = one->steps.count;
    *patch = write_patch(c, one, (waypoint){whole, settled}, one->first_key, false);
    return ric_load_value(c, patch, whole, &one->steps.items[one->first_key - 1]);
}
