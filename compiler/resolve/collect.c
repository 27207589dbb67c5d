/*  bodies:            a section, named for its kind
      humanoid: {...}  a definition, or with `patch: true` a change to one from an earlier input */
#include "read/syntax.h"
#include "resolve/assign.h"
#include "resolve/load.h"
#include "resolve/resolve.h"
#include "resolve/unknown_key.h"

#include <string.h>

/* A `patch` that cannot be read counts as true, since loading it has reported the only mistake. */
static bool is_patch(compiler *c, const node *written)
{
    const node *name = ric_find_pair(written, "patch");
    const value *flag = name != NULL ? ric_load_value(c, name + 1, KEY_OF(definition, patch), name) : NULL;

    return flag != NULL && (flag->failed || flag->integer != 0);
}

static draft *last_draft(definition *one)
{
    draft *last = one->drafts;

    while (last != NULL && last->next != NULL) {
        last = last->next;
    }

    return last;
}

static draft *add_draft(compiler *c, definition *to, const node *label, const node *written)
{
    draft *added = NEW(c->memory, draft);
    draft *last = last_draft(to);

    *added = (draft){.label = label, .written = written};
    *(last != NULL ? &last->next : &to->drafts) = added;
    return added;
}

/* Where something was defined, and where it was last patched; or the same, if it has not been. */
typedef struct history {
    const node *first;
    const node *last;
} history;

/* Within one input the order of files means nothing, so there would be no telling which of two was to win. */
static bool check_redefinition(compiler *c, const char *what, const node *label, history before, bool patches)
{
    bool same_input = before.last->at.file->input == label->at.file->input;

    if (patches && !same_input) {
        return true;
    }

    diagnostic *error = ric_report(c, CODE_DUPLICATE_DEFINITION, label->at, "duplicate definition of %s '%s'", what,
                                   ric_brief(c, label->text->text));

    if (patches && before.last != before.first) {
        ric_add_hint(c, error, "an input can patch it once: join the two");
        ric_add_note(c, error, before.last->at, "it is already patched here");
        return false;
    }

    if (patches) {
        ric_add_hint(c, error, "a patch must be in a later input than what it changes");
    } else if (!same_input) {
        ric_add_hint(c, error, "to change the earlier one, add 'patch: true'");
    }

    ric_add_note(c, error, before.first->at, "it is first defined here");
    return false;
}

static void report_lone_patch(compiler *c, const kind *of, const node *label)
{
    diagnostic *error = ric_report(c, CODE_BAD_PATCH, label->at, "no earlier input has a %s '%s' to patch",
                                   of->singular, label->text->text);
    guess wanted = ric_guess_start(label->text->text);

    ric_add_hint(c, error, "a patch must be in a later input than what it changes");

    if (ric_can_afford_guess(c, error, ric_definitions_of(c, of)->all.count)) {
        ric_guess_definition(c, of, &wanted);
    }

    ric_add_guess(c, error, &wanted);
}

static void collect_definition(compiler *c, const kind *of, const node *label, const node *written)
{
    definition *known = ric_find_definition(label->text, of);
    bool patches = is_patch(c, written);

    if (known != NULL) {
        if (check_redefinition(c, of->singular, label, (history){known->drafts->label, last_draft(known)->label},
                               patches)) {
            add_draft(c, known, label, written);
        }
    } else if (patches) {
        if (!label->text->is_excused) {
            report_lone_patch(c, of, label);
        }

        label->text->is_excused = true;
    } else {
        definition *added = ric_add_definition(c, of, label->text, label->at);

        if (added != NULL) {
            added->declared = true;
            add_draft(c, added, label, written);
        }
    }
}

/* Settings may be spread over many files. Each of their keys counts as a definition, which is made once. */
static void collect_settings(compiler *c, const kind *of, const node *label, const node *written)
{
    definition *settings = ric_definitions_of(c, of)->all.items[0];
    bool patches = is_patch(c, written);
    bool sets_any = false;

    for (uint32_t i = 0; i < written->count; i++) {
        const node *name = MAP_KEY(written, i);
        const key *setting = ric_find_key(of->record, name->text->text);

        if (setting == NULL || setting == KEY_OF(rules_section, patch)) {
            sets_any = true;
            continue;
        }

        hash_slot *earlier = ric_map_slot(c->memory, &c->loaded, ric_hash_pair(ADDRESS_KEY(of), ADDRESS_KEY(setting)));
        history *before = earlier->pointer;

        if (before == NULL) {
            before = earlier->pointer = NEW(c->memory, history);
            before->first = name;
        } else if (!check_redefinition(c, of->singular, name, *before, patches)) {
            continue;
        }

        before->last = name;
        sets_any = true;
    }

    if (sets_any) {
        add_draft(c, settings, label, written);
    }
}

static void report_unknown_kind(compiler *c, const node *label)
{
    const char *name = label->text->text;
    guess wanted = ric_guess_start(name);

    if (ric_report_typing_slip(c, label)) {
        return;
    }

    diagnostic *error =
        ric_report(c, CODE_UNKNOWN_KIND, label->at, "'%s' is not a kind of definition", ric_brief(c, name));

    ric_add_hint(c, error, "a definition goes indented under its kind, such as 'bodies:' or 'stances:'");

    for (const kind_definitions *one = c->kinds; one->kind != NULL; one++) {
        if (ric_has_section(one->kind) && strcmp(one->kind->singular, name) == 0) {
            ric_add_hint(c, error, "did you mean '%s'?", one->kind->name);
            return;
        }

        if (ric_has_section(one->kind)) {
            ric_guess_offer(&wanted, one->kind->name);
        }
    }

    ric_add_guess(c, error, &wanted);
}

static bool check_map(compiler *c, const node *written, const char *complaint)
{
    if ((written->shape == NODE_SCALAR || written->shape == NODE_LIST) && !ric_report_typing_slip(c, written)) {
        ric_report(c, CODE_WRONG_TYPE, written->at, "%s, not %s", complaint,
                   written->shape == NODE_LIST ? "a list" : "text");
        ric_excuse_ids(written);
    }

    return written->shape == NODE_MAP;
}

static void collect_section(compiler *c, const node *label, const node *section)
{
    const kind *of = ric_find_section(c, label->text->text);

    if (of == NULL) {
        report_unknown_kind(c, label);
        ric_excuse_ids(label);
        ric_excuse_ids(section);
        return;
    }

    if (!check_map(c, section, "a section is a map from ids to definitions")) {
        return;
    }

    if (of->form == KIND_SETTINGS) {
        collect_settings(c, of, label, section);
        return;
    }

    const node *blank = NULL;

    for (uint32_t i = 0; i < section->count && !c->refused; i++) {
        const node *id = MAP_KEY(section, i);
        const node *written = MAP_VALUE(section, i);

        if (blank != NULL && ric_report_key_as_id(c, of->record, blank, id, written)) {
            continue;
        }

        blank = written->shape == NODE_NULL ? id : NULL;

        if (ric_check_id(c, id)) {
            collect_definition(c, of, id, written);
        }
    }
}

void ric_collect_definitions(compiler *c)
{
    for (const kind_definitions *one = c->kinds; one->kind != NULL; one++) {
        if (one->kind->form == KIND_SETTINGS) {
            ric_add_definition(c, one->kind, ric_symbol_from(c, one->kind->name), (place){0});
        }
    }

    for (size_t i = 0; i < c->documents.count && !c->refused; i++) {
        const node *document = &c->documents.items[i];

        if (!check_map(c, document, "a file is a map from kinds, such as 'bodies:', to their definitions")) {
            continue;
        }

        for (uint32_t j = 0; j < document->count; j++) {
            collect_section(c, MAP_KEY(document, j), MAP_VALUE(document, j));
        }
    }

    for (size_t i = 0; i < c->assignments.count && !c->refused; i++) {
        assignment *one = c->assignments.items[i];
        definition *assigned = ric_find_assigned(c, one);

        if (assigned != NULL) {
            add_draft(c, assigned, &one->steps.items[one->first_key - 1], NULL)->assigned = one;
        }
    }
}
