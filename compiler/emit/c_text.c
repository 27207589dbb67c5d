#include "emit/c_text.h"

#include "base/ascii.h"
#include "emit/features.h"

#include <string.h>

const char *ric_pack_name_fault(const char *name)
{
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

    if (!is_letter(name[0]) || name[strspn(name, letters)] != '\0') {
        return "it must start with a letter and have only letters, digits and _";
    }

    if (is_same_in_any_case(name, "ric") || is_same_in_any_case(name, "ricasso") || starts_in_any_case(name, "ric_")) {
        return "the runtime has that prefix";
    }

    return NULL;
}

const char *ric_prefix_of(compiler *c, const char *name)
{
    char *upper = ric_arena_format(c->memory, "%s", name);

    for (char *letter = upper; *letter != '\0'; letter++) {
        *letter = to_upper(*letter);
    }

    return upper;
}

static void emit_features(compiler *c, const char *name, buffer *out)
{
    ric_emit_features(&c->pack, name, out);
}

ric_generated_files ric_emit_files(compiler *c, const char *name)
{
    static const struct {
        const char *ending;
        void (*emit)(compiler *c, const char *name, buffer *out);
    } outputs[] = {
        {".h", ric_emit_header},
        {".c", ric_emit_source},
        {"_features.h", emit_features},
    };
    ric_generated_file *files = NEW_ARRAY(c->memory, ric_generated_file, LENGTH_OF(outputs));

    for (size_t i = 0; i < LENGTH_OF(outputs); i++) {
        buffer text = {.memory = c->memory};

        outputs[i].emit(c, name, &text);
        files[i] =
            (ric_generated_file){ric_arena_format(c->memory, "%s%s", name, outputs[i].ending), text.items, text.count};
    }

    return (ric_generated_files){files, LENGTH_OF(outputs)};
}
