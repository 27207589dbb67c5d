#include "analysis/names.h"

#include <string.h>

const char *ric_did_you_mean(arena *memory, const guess *wanted)
{
    return wanted->best != NULL ? ric_arena_format(memory, "; did you mean '%s'?", wanted->best) : "";
}

const char *ric_find_named(compiler *c, const char *text, const kind *of, const definition **found)
{
    if (text == NULL) {
        return NULL;
    }

    *found = ric_find_definition(ric_symbol_from(c, text), of);

    if (*found == NULL) {
        guess wanted = ric_guess_start(text);

        ric_guess_definition(c, of, &wanted);
        return ric_arena_format(c->memory, "there is no %s '%s'%s", of->singular, text,
                                ric_did_you_mean(c->memory, &wanted));
    }

    if ((*found)->abstract) {
        return ric_arena_format(c->memory, "%s '%s' is abstract, so it can only be extended", of->singular, text);
    }

    return NULL;
}

uint32_t ric_meaning_of_word(const word_row *words, const char *text)
{
    for (; text != NULL && words->text != NULL; words++) {
        if (strcmp(words->text, text) == 0) {
            return words->meaning;
        }
    }

    return 0;
}

ric_id ric_id_of(const definition *one)
{
    return one != NULL ? (ric_id)one->number : 0;
}
