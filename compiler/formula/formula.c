#include "formula/formula.h"

#include "diagnostics/diagnostics.h"
#include "read/scalar_place.h"

place ric_place_in_formula(compiler *c, const node *written, extent part)
{
    return ric_place_in_scalar(c->memory, written, part.start, part.length);
}

const char *ric_text_in_formula(compiler *c, const node *written, extent part)
{
    return ric_brief(c, ric_arena_format(c->memory, "%.*s", (int)part.length, written->text->text + part.start));
}
