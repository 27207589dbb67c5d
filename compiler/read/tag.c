#include "read/tag.h"

#include "base/ascii.h"
#include "base/decimal.h"

#include <string.h>

/* What `!!` stands for. */
static const char standard_prefix[] = "tag:yaml.org,2002:";

bool ric_spells_null(const symbol *text)
{
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL"};

    for (size_t i = 0; text->length <= 4 && i < LENGTH_OF(spellings); i++) {
        if (text->text[0] == spellings[i][0] && strcmp(text->text, spellings[i]) == 0) {
            return true;
        }
    }

    return false;
}

/* Each of these says whether a node fits a tag, and then makes it read as the tag asks. */

static bool as_text(node *tagged)
{
    if (tagged->shape >= NODE_LIST) {
        return false;
    }

    tagged->shape = NODE_SCALAR;
    tagged->quoted = true;
    return true;
}

static bool as_null(node *tagged)
{
    if (tagged->shape >= NODE_LIST || !ric_spells_null(tagged->text)) {
        return false;
    }

    tagged->shape = NODE_NULL;
    tagged->quoted = false;
    return true;
}

static bool as_boolean(node *tagged)
{
    static const char *const spellings[] = {"true", "false", "yes", "no", "on", "off", "y", "n"};

    for (size_t i = 0; tagged->shape == NODE_SCALAR && i < LENGTH_OF(spellings); i++) {
        if (is_same_in_any_case(tagged->text->text, spellings[i])) {
            tagged->quoted = false;
            return true;
        }
    }

    return false;
}

static bool as_number(node *tagged)
{
    decimal number;

    return tagged->shape == NODE_SCALAR && ric_decimal_read(tagged->text->text, &number);
}

static bool as_integer(node *tagged)
{
    decimal number;

    return tagged->shape == NODE_SCALAR && ric_decimal_read(tagged->text->text, &number) &&
           ric_decimal_is_whole(number);
}

static bool as_merge_key(node *tagged)
{
    tagged->quoted = false;
    return tagged->shape == NODE_SCALAR && strcmp(tagged->text->text, "<<") == 0;
}

static bool as_list(node *tagged)
{
    return tagged->shape == NODE_LIST;
}

static bool as_map(node *tagged)
{
    return tagged->shape == NODE_MAP;
}

static const struct {
    const char *name;
    bool (*fit)(node *tagged);
    const char *means;
} known_tags[] = {
    {"str", as_text, "text"},
    {"null", as_null, "null"},
    {"bool", as_boolean, "true or false"},
    {"int", as_integer, "a whole number in decimal"},
    {"float", as_number, "a number in decimal"},
    {"merge", as_merge_key, "the key '<<'"},
    {"seq", as_list, "a list"},
    {"map", as_map, "a map"},
};

static bool apply_standard_tag(compiler *c, node *tagged, const char *name)
{
    for (size_t i = 0; i < LENGTH_OF(known_tags); i++) {
        if (strcmp(name, known_tags[i].name) != 0) {
            continue;
        }

        if (known_tags[i].fit(tagged)) {
            return true;
        }

        ric_add_hint(c,
                     ric_report(c, CODE_WRONG_TYPE, tagged->at, "the tag '!!%s' says that this is %s, which it is not",
                                name, known_tags[i].means),
                     "correct it, or delete the tag");
        return false;
    }

    /* Programs that write YAML put these on values that mean just what they say. */
    if (strcmp(name, "timestamp") == 0 || strcmp(name, "omap") == 0 || strcmp(name, "python/tuple") == 0 ||
        strcmp(name, "python/unicode") == 0 || strcmp(name, "python/str") == 0 || strcmp(name, "python/long") == 0) {
        ric_add_hint(c, ric_report(c, CODE_IGNORED_TAG, tagged->at, "the tag '!!%s' is ignored", name), "delete it");
        return true;
    }

    ric_add_hint(c, ric_report(c, CODE_SYNTAX, tagged->at, "the tag '!!%s' is not supported", ric_brief(c, name)),
                 "write the value itself; if this is text, put it in quotes");
    return false;
}

bool ric_apply_tag(compiler *c, node *tagged, const char *tag)
{
    if (strncmp(tag, standard_prefix, strlen(standard_prefix)) == 0) {
        return apply_standard_tag(c, tagged, tag + strlen(standard_prefix));
    }

    /* It asks for something that we would not do, or is text that would lose its first word. */
    ric_add_hint(c,
                 ric_report(c, CODE_SYNTAX, tagged->at, "YAML tags such as '%s' are not supported", ric_brief(c, tag)),
                 "if this is text, put it in quotes");
    return false;
}
