#include "emit/c_text.h"

#include "pack/table.h"

#include <inttypes.h>
#include <string.h>

static void emit_constants(compiler *c, const char *prefix, buffer *out)
{
    const char *heading = "";

    for (size_t i = 0; i < c->builder->constants.count; i++) {
        const constant *one = &c->builder->constants.items[i];

        if (one->heading != heading && strcmp(one->heading, heading) != 0) {
            heading = one->heading;
            ric_buffer_format(out, "\n/* %s */\n", heading);
        }

        ric_buffer_add(out, "#define ");
        ric_buffer_add(out, prefix);
        ric_buffer_add(out, "_");
        ric_buffer_add(out, one->name);
        ric_buffer_add(out, " ");
        ric_buffer_number(out, one->number);
        ric_buffer_add(out, "\n");
    }
}

void ric_emit_header(compiler *c, const char *name, buffer *out)
{
    const char *prefix = ric_prefix_of(c, name);

    ric_buffer_add(out, "/* " GENERATED_NOTICE " */\n");
    ric_buffer_format(out, "#ifndef %s_RICASSO_PACK_H\n#define %s_RICASSO_PACK_H\n\n#include \"ricasso.h\"\n\n", prefix,
                      prefix);
    ric_buffer_format(out, "#if RIC_TABLE_FORMAT != %uu\n", RIC_TABLE_FORMAT);
    ric_buffer_add(
        out,
        "#error \"This pack is for another version of the runtime: regenerate it with ricasso build.\"\n#endif\n\n");
    ric_buffer_add(out, "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n");
    ric_buffer_format(out, "/* All of the content. */\nextern const ric_pack %s_pack;\n\n", name);
    ric_buffer_add(out,
                   "/* The same ids, for hits and exchanges only. A linker that drops unused sections then drops the "
                   "world's tables. */\n");
    ric_buffer_format(out, "extern const ric_pack %s_hit_pack;\n\n", name);
    ric_buffer_add(out, "#ifdef __cplusplus\n}\n#endif\n\n");
    ric_buffer_format(out, "#define %s_FINGERPRINT 0x%016" PRIx64 "ULL\n", prefix, c->pack.fingerprint);
    emit_constants(c, prefix, out);
    ric_buffer_add(out, "\n#endif\n");
}
