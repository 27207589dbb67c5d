/* Attributes, teams and tags come into being by being given, so a misspelled one is simply a new one. It gives itself
   away by never being read. Two things are warned of:

   - an attribute that effects change, but that no creature has;
   - a name that is given in one place, or only by effects, and is one slip away from a better known one.

   A name that is declared in its own section is meant. But if nothing else uses it, the slip may be there.

   Names of real words are often near each other, so what counts as a slip is narrower here than in "did you mean". */
#include "base/ascii.h"
#include "check/check.h"
#include "resolve/world_values.h"

#include <string.h>

enum {
    MOST_COMPARISONS = 2 * 1000 * 1000, /* past this many pairs of names, the rest go unchecked */
    SHORTEST_NAME = 4,                  /* `hp` and `mp` are no slip */
    LONG_NAME = 8                       /* from this long, two edits are one slip */
};

typedef struct usage {
    const value *first; /* of the values that give it */
    bool is_given_twice;
    bool is_owned; /* something has it from the start, as opposed to by an effect */
    bool is_read;

    bool is_stray;
    const definition *meant; /* for a stray; or null */
} usage;

typedef struct stray_check {
    compiler *c;
    hash_map usages; /* by definition */
    size_t comparisons;
    const definition *reading;
} stray_check;

static usage *usage_of(stray_check *check, const definition *name)
{
    hash_slot *slot = ric_map_slot(check->c->memory, &check->usages, ADDRESS_KEY(name));

    if (slot->pointer == NULL) {
        slot->pointer = NEW(check->c->memory, usage);
    }

    return slot->pointer;
}

static bool is_same_place(place one, place other)
{
    return one.file == other.file && one.line == other.line && one.column == other.column;
}

static void note_use(stray_check *check, const value *use)
{
    usage *used = usage_of(check, use->target);

    if ((use->form->flags & KEY_DECLARES) == 0) {
        used->is_read = true;
        return;
    }

    used->first = used->first != NULL ? used->first : use;
    used->is_given_twice |= !is_same_place(used->first->at->at, use->at->at);
    used->is_owned |= !IS_KEY(use, add_attribute_effect, add_attribute) &&
                      !IS_KEY(use, set_attribute_effect, set_attribute) && !IS_KEY(use, set_team_effect, set_team);
}

static int fame_of(const usage *used)
{
    return 4 * used->is_read + 2 * used->is_owned + used->is_given_twice;
}

/* The length without a number or a lone letter at the end, by which `wave_2` and `team_b` differ from their kin. */
static size_t stem_length(const symbol *id)
{
    size_t length = id->length;

    if (length > 2 && id->text[length - 2] == '_') {
        return length - 2;
    }

    while (is_digit(id->text[length - 1]) || id->text[length - 1] == '_') {
        length--;
    }

    return length;
}

static bool is_slip_for(const symbol *written, const symbol *meant)
{
    size_t longer = written->length > meant->length ? written->length : meant->length;
    size_t stem = stem_length(written);
    guess wanted = ric_guess_start(written->text);

    /* A different first letter makes a different word: `might` and `sight`. */
    if (longer < SHORTEST_NAME || written->text[0] != meant->text[0] ||
        (stem == stem_length(meant) && memcmp(written->text, meant->text, stem) == 0)) {
        return false;
    }

    ric_guess_offer(&wanted, meant->text);

    /* Two changed letters make a different word too: `min_mana` and `max_mana`. */
    return wanted.best != NULL &&
           wanted.distance <= (longer >= LONG_NAME && written->length != meant->length ? 2U : 1U);
}

/* Of two that are equally little known, the later in the alphabet is taken for the slip. */
static const definition *find_meant(stray_check *check, const definition *name, const usage *used)
{
    FOR_EACH_DEFINITION (other, check->c, name->kind) {
        if (++check->comparisons > MOST_COMPARISONS) {
            break;
        }

        if (other != name && is_slip_for(name->id, other->id)) {
            int lead = fame_of(usage_of(check, other)) - fame_of(used);

            /* A declared name that is in use is better known than any that is not declared. */
            if (other->value != NULL && usage_of(check, other)->first != NULL) {
                return other;
            }

            if (lead > 0 || (lead == 0 && other->number < name->number)) {
                return other;
            }
        }
    }

    return NULL;
}

static void check_declaration(stray_check *check, const definition *name)
{
    const usage *used = usage_of(check, name);
    const definition *meant = used->first == NULL && !used->is_read ? find_meant(check, name, used) : NULL;

    if (meant != NULL && meant->value == NULL) {
        diagnostic *warning = ric_warn(check->c, CODE_STRAY_NAME, name, name->at, "nothing uses the %s '%s'",
                                       name->kind->singular, name->id->text);

        ric_add_hint(check->c, warning, "did you mean '%s'?", meant->id->text);
        ric_add_note(check->c, warning, meant->at, "'%s' is named here", meant->id->text);
    }
}

/* Returns whether there are any that are not declared. */
static bool find_strays(stray_check *check, const kind *of)
{
    bool found = false;

    FOR_EACH_DEFINITION (name, check->c, of) {
        usage *used = usage_of(check, name);

        if (name->value != NULL) {
            check_declaration(check, name);
        } else if (!used->is_read && !(used->is_owned && used->is_given_twice)) {
            used->meant = find_meant(check, name, used);
            used->is_stray = used->meant != NULL || (of == &ric_attribute_kind && !used->is_owned);
            found |= used->is_stray;
        }
    }

    return found;
}

/* The name that an item of a collection gives: itself, or its key in a map. */
static const value *name_in(const value *item)
{
    const value *name = item->index != NULL ? item->index : item;

    return name->form->type == KEY_REFERENCE && (name->form->flags & KEY_DECLARES) != 0 ? name : NULL;
}

/* Whoever writes two names side by side means both. */
static bool also_gives(const value *collection, const definition *other)
{
    FOR_EACH_ITEM (item, collection) {
        if (name_in(item) != NULL && name_in(item)->target == other) {
            return true;
        }
    }

    return false;
}

static void warn_of_stray(const stray_check *check, const value *name, const usage *used)
{
    compiler *c = check->c;
    const definition *stray = name->target;
    diagnostic *warning;

    if (stray->kind == &ric_attribute_kind && !used->is_owned) {
        guess wanted = ric_guess_start(stray->id->text);

        warning = ric_warn(c, CODE_STRAY_NAME, check->reading, name->at->at,
                           "no creature has the attribute '%s', and nothing reads it", stray->id->text);
        ric_add_hint(c, warning, "if it is meant, give it to a creature under 'attributes'");

        if (ric_can_afford_guess(c, warning, ric_definitions_of(c, stray->kind)->all.count)) {
            FOR_EACH_DEFINITION (other, c, stray->kind) {
                ric_guess_offer(&wanted, other != stray ? other->id->text : "");
            }
        }

        ric_add_guess(c, warning, &wanted);
        return;
    }

    warning = ric_warn(c, CODE_STRAY_NAME, check->reading, name->at->at,
                       "this makes a new %s '%s', which nothing reads", stray->kind->singular, stray->id->text);
    ric_add_hint(c, warning, "did you mean '%s'?", used->meant->id->text);
    ric_add_note(c, warning, used->meant->at, "'%s' is named here", used->meant->id->text);
}

static bool warn_of_strays_in(const value *collection, void *context)
{
    stray_check *check = context;

    FOR_EACH_ITEM (item, collection) {
        const value *name = name_in(item);
        const usage *used = name != NULL ? usage_of(check, name->target) : NULL;

        if (used != NULL && used->is_stray && !also_gives(collection, used->meant)) {
            warn_of_stray(check, name, used);
        }
    }

    /* A trigger is read as a definition of its own, so that its `allow` counts. */
    return collection->key->owns == NULL;
}

void ric_check_stray_names(compiler *c)
{
    stray_check check = {.c = c};

    for (size_t i = 0; i < c->name_uses.count; i++) {
        note_use(&check, c->name_uses.items[i]);
    }

    for (size_t i = 0; i < c->label_uses.count; i++) {
        usage_of(&check, ric_labeled(c->label_uses.items[i]))->is_read = true;
    }

    bool found = find_strays(&check, &ric_attribute_kind);

    found |= find_strays(&check, &ric_team_kind);
    found |= find_strays(&check, &ric_tag_kind);

    for (const kind_definitions *of = c->kinds; found && of->kind != NULL; of++) {
        FOR_EACH_IN (one, &of->with_variants) {
            check.reading = one;
            ric_walk_values(one->value, warn_of_strays_in, &check);
        }
    }

    ric_map_free(c->memory, &check.usages);
}
