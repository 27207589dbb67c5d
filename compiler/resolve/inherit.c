/* Works out each definition's value: what it extends, then its own text, then each patch. A chain of `extends` may be
   as long as there are definitions, so nothing here recurses along one. */
#include "base/content_limits.h"
#include "resolve/assign.h"
#include "resolve/load.h"
#include "resolve/merge.h"
#include "resolve/resolve.h"

enum {
    UNVISITED,
    VISITING,
    VISITED
};

/* The last word on `extends`, which a patch may change or remove. */
static const value *written_base(const definition *one)
{
    const value *last = NULL;

    for (const draft *each = one->drafts; each != NULL; each = each->next) {
        FOR_EACH_ITEM (written, each->loaded) {
            last = IS_KEY(written, definition, extends) ? written : last;
        }
    }

    return last != NULL && last->edit != EDIT_NULL ? last : NULL;
}

static void find_base(compiler *c, definition *one)
{
    const value *written = written_base(one);

    if (written != NULL && !written->failed) {
        definition *named = ric_find_definition(symbol_of(written), one->kind);

        one->base = named != NULL && named->drafts != NULL ? named : NULL;

        if (one->base == NULL) {
            ric_report_unknown_id(c, one->kind, written->at);
        }
    }

    one->orphaned = written != NULL && one->base == NULL;
}

static void break_cycle(compiler *c, definition *last)
{
    const int most_named = 8;
    const definition *step = last->base;

    ric_buffer_clear(&c->scratch);

    for (int named = 0; step != last && named < most_named; named++, step = step->base) {
        ric_buffer_format(&c->scratch, "%s -> ", step->id->text);
    }

    ric_report(c, CODE_CYCLE, ric_place_of(written_base(last)), "%s '%s' extends itself, in the cycle %s -> %s%s%s",
               last->kind->singular, last->id->text, last->id->text, ric_buffer_text(&c->scratch),
               step != last ? "... -> " : "", last->id->text);
    last->base = NULL;
    last->orphaned = true;
}

static value *empty_record(compiler *c, const key *whole, const node *at, size_t room)
{
    return ric_empty_like(c, &(value){.key = whole, .form = whole, .at = at, .label = at}, room);
}

const value *ric_heritage_of(compiler *c, const definition *base)
{
    value *heritage = empty_record(c, base->value->key, base->value->at, count_of(base->value));

    heritage->broken = base->value->broken;

    FOR_EACH_ITEM (one, base->value) {
        if ((one->key->flags & KEY_NOT_INHERITED) == 0) {
            ric_add_item(heritage, one);
        }
    }

    c->node_count += heritage->size;
    return heritage;
}

static bool is_abstract(compiler *c, const definition *one)
{
    const value *flag = FORM_FIELD(one->value, definition, abstract);

    if (integer_of(flag) != 0 && flag->at->shared) {
        ric_add_hint(c,
                     ric_warn(c, CODE_MERGED_ABSTRACT, one, one->at, "'%s' is abstract, because '<<' copied that too",
                              one->id->text),
                     "use 'extends' instead, or add 'abstract: false'");
    }

    return integer_of(flag) != 0;
}

static const value *lay_draft(compiler *c, definition *one, const value *settled, const value *loaded)
{
    /* Without its base, there is no telling what its edits would have done. */
    if (loaded->failed || (one->orphaned && loaded->has_edits)) {
        one->orphaned = true;
        return settled;
    }

    return loaded->edit != EDIT_NULL ? ric_merge(c, settled, loaded) : settled;
}

static const value *lay_assignment(compiler *c, definition *one, const value *settled, draft *own, const key *whole)
{
    assignment *assigned = own->assigned;

    if (own->loaded == NULL) {
        own->loaded = ric_load_assignment(c, assigned, whole, settled);
    }

    assigned->before = ric_assigned_value(c, assigned, whole, settled);
    settled = lay_draft(c, one, settled, own->loaded);
    assigned->after = ric_assigned_value(c, assigned, whole, settled);
    return settled;
}

static void settle(compiler *c, definition *one, const key *whole)
{
    const node *label = one->drafts->label;
    const value *settled = one->base != NULL ? ric_heritage_of(c, one->base) : NULL;

    if (c->node_count > MAX_NODES) {
        ric_refuse(c, one->at, "with what it inherits, the content has more than 20 million nodes, the limit");
        return;
    }

    one->orphaned |= one->base != NULL && one->base->orphaned;

    for (draft *each = one->drafts; each != NULL; each = each->next) {
        settled = each->assigned != NULL ? lay_assignment(c, one, settled, each, whole)
                                         : lay_draft(c, one, settled, each->loaded);
    }

    one->value = settled != NULL ? settled : empty_record(c, whole, label, 0);
    one->abstract = is_abstract(c, one);
    one->broken = one->orphaned || one->value->broken;
}

static void settle_with_bases(compiler *c, kind_definitions *of, definition *one, const key *whole,
                              definition_list *chain)
{
    for (; one != NULL && one->visit == UNVISITED; one = one->base) {
        one->visit = VISITING;
        PUSH(c->memory, chain, one);
        find_base(c, one);

        if (one->base != NULL && one->base->visit == VISITING) {
            break_cycle(c, one);
        }
    }

    while (chain->count > 0 && !c->refused) {
        definition *oldest = chain->items[--chain->count];

        settle(c, oldest, whole);
        oldest->visit = VISITED;
        PUSH(c->memory, &of->lineage, oldest);
    }
}

/* Numbers the family trees depth first, so that ric_extends() is one comparison. */
static void rank_families(compiler *c, const definition_list *lineage)
{
    uint32_t *taken = NEW_ARRAY(c->memory, uint32_t, lineage->count);
    uint32_t next_root = 0;

    for (size_t i = lineage->count; i-- > 0;) {
        definition *one = lineage->items[i];

        one->family_size++;

        if (one->base != NULL) {
            one->base->family_size += one->family_size;
        }
    }

    FOR_EACH_IN (one, lineage) {
        if (one->base != NULL) {
            one->rank = one->base->rank + 1 + taken[one->base->rank];
            taken[one->base->rank] += one->family_size;
        } else {
            one->rank = next_root;
            next_root += one->family_size;
        }
    }
}

typedef struct defaults_in_making {
    compiler *c;
    value *defaults;
} defaults_in_making;

static void count_key(const key *one, void *count)
{
    (void)one;
    ++*(size_t *)count;
}

static const value *defaults_of(compiler *c, const key *whole);

static void add_default(const key *one, void *context)
{
    const defaults_in_making *making = context;

    if (one->fallback != NULL) {
        ric_add_item(making->defaults, ric_default_of(making->c, one));
    } else if (one->type == KEY_RECORD) {
        ric_add_item(making->defaults, defaults_of(making->c, one));
    }
}

static const value *defaults_of(compiler *c, const key *whole)
{
    static const node built_in = {.shape = NODE_MAP};
    size_t count = 0;

    ric_visit_keys(whole->record, count_key, &count);

    defaults_in_making making = {c, empty_record(c, whole, &built_in, count)};

    making.defaults->label = NULL;
    ric_visit_keys(whole->record, add_default, &making);
    return making.defaults;
}

/* The defaults go underneath last, so that a patch's null brings one back. */
static void settle_settings(compiler *c, definition *settings, const key *whole)
{
    const value *defaults = defaults_of(c, whole);

    if (settings->drafts != NULL) {
        settle(c, settings, whole);
    }

    settings->value = settings->value != NULL ? ric_merge(c, defaults, settings->value) : defaults;
}

void ric_inherit_definitions(compiler *c, kind_definitions *of)
{
    key *whole = NEW(c->memory, key);
    definition_list chain = {0};
    definition_list written = {0};

    *whole = (key){.type = KEY_RECORD, .record = of->kind->record};

    /* A declared kind also has bare names, and loading may add more. */
    FOR_EACH_IN (one, &of->all) {
        if (one->drafts != NULL) {
            PUSH(c->memory, &written, one);
        }
    }

    FOR_EACH_IN (one, &written) {
        for (draft *each = one->drafts; each != NULL; each = each->next) {
            if (each->assigned == NULL) {
                each->loaded = ric_load_value(c, each->written, whole, each->label);
            } else if (!ric_needs_heritage(each->assigned)) {
                each->loaded = ric_load_assignment(c, each->assigned, whole, NULL);
            }
        }
    }

    if (of->kind->form == KIND_SETTINGS) {
        settle_settings(c, of->all.items[0], whole);
        return;
    }

    for (size_t i = 0; i < written.count && !c->refused; i++) {
        settle_with_bases(c, of, written.items[i], whole, &chain);
    }

    if (!c->refused) {
        rank_families(c, &of->lineage);
    }
}
