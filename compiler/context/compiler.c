#include "context/compiler.h"

#include <string.h>

symbol *ric_symbol_from(compiler *c, const char *text)
{
    return ric_intern(c->memory, &c->symbols, text, strlen(text));
}
