#include "resolve/definition.h"

#include "base/content_limits.h"

#include <string.h>

kind_definitions *ric_definitions_of(compiler *c, const kind *of)
{
    kind_definitions *found = c->kinds;

    while (found->kind != of) {
        found++;
    }

    return found;
}

const kind *ric_find_section(const compiler *c, const char *name)
{
    for (const kind_definitions *one = c->kinds; one->kind != NULL; one++) {
        if (ric_has_section(one->kind) && strcmp(one->kind->name, name) == 0) {
            return one->kind;
        }
    }

    return NULL;
}

definition *ric_find_definition(const symbol *id, const kind *of)
{
    definition *found = id->definitions;

    while (found != NULL && found->kind != of) {
        found = found->same_id;
    }

    return found;
}

definition *ric_add_definition(compiler *c, const kind *of, symbol *id, place at)
{
    definition_list *all = &ric_definitions_of(c, of)->all;

    if (all->count == MAX_DEFINITIONS) {
        ric_refuse(c, at,
                   ric_arena_format(c->memory, "there are more than 65,535 %s, the limit for one kind", of->name));
        return NULL;
    }

    definition *added = NEW(c->memory, definition);

    *added = (definition){.kind = of, .id = id, .at = at, .same_id = id->definitions};
    id->definitions = added;
    PUSH(c->memory, all, added);
    return added;
}

const definition *ric_find_owned(compiler *c, const definition *owner, const kind *of, const symbol *id)
{
    const definition *found = ric_symbol_from(c, JOIN(c->memory, '/', owner->id->text, id->text))->definitions;

    while (found != NULL && (found->kind != of || found->owner != owner)) {
        found = found->same_id;
    }

    /* A variant that leaves its creature's triggers alone shares them. */
    return found == NULL && owner->placement != NULL ? ric_find_owned(c, owner->base, of, id) : found;
}

const definition *ric_named_by(const value *reference)
{
    return reference->target->placement != NULL ? reference->target->base : reference->target;
}

bool ric_extends(const definition *derived, const definition *base)
{
    return derived == base || derived->rank - base->rank < base->family_size;
}

void ric_guess_definition(compiler *c, const kind *of, guess *wanted)
{
    FOR_EACH_IN (one, &ric_definitions_of(c, of)->all) {
        if (of->form != KIND_DECLARED || one->declared) {
            ric_guess_offer(wanted, one->id->text);
        }
    }
}

static void hint_other_kind(compiler *c, diagnostic *error, const symbol *id)
{
    for (const definition *other = id->definitions; other != NULL; other = other->same_id) {
        if (other->kind->form == KIND_DEFINED) {
            ric_add_hint(c, error, "'%s' is one of the %s", id->text, other->kind->name);
        }
    }
}

diagnostic *ric_report_unknown_id(compiler *c, const kind *of, const node *written)
{
    const symbol *id = written->text;

    if (id->is_excused) {
        return NULL;
    }

    diagnostic *error =
        ric_report(c, CODE_UNKNOWN_ID, written->at, "there is no %s '%s'", of->singular, ric_brief(c, id->text));
    guess wanted = ric_guess_start(id->text);

    if (error != NULL) {
        char *code = ric_arena_format(c->memory, "unknown-%s", of->singular);

        for (char *space = strchr(code, ' '); space != NULL; space = strchr(space, ' ')) {
            *space = '-';
        }

        error->code = code;
    }

    if (ric_can_afford_guess(c, error, ric_definitions_of(c, of)->all.count)) {
        ric_guess_definition(c, of, &wanted);
    }

    hint_other_kind(c, error, id);
    return ric_add_guess(c, error, &wanted);
}

bool ric_is_allowed(const compiler *c, diagnostic_code code, const definition *about)
{
    for (; about != NULL; about = about->owner) {
        if (ric_allows(about->value, code) || ric_allows(about->placement, code)) {
            return true;
        }
    }

    return ric_allows(c->rules, code);
}

diagnostic *ric_warn(compiler *c, diagnostic_code code, const definition *about, place at, const char *format, ...)
{
    va_list arguments;

    if (ric_is_allowed(c, code, about)) {
        return NULL;
    }

    va_start(arguments, format);
    diagnostic *added = ric_report_once_list(c, code, at, format, arguments);
    va_end(arguments);
    return added;
}
