/* Splits a formula's text into numbers, names and signs. */
#ifndef FORMULA_TOKEN_H
#define FORMULA_TOKEN_H

#include "formula/formula.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER, /* 2, .5, 1e3 or 25%; it has yet to be read, and may be 1.2.3 */
    TOKEN_DICE,   /* 2d6 */
    TOKEN_NAME,   /* with any dots in it */
    TOKEN_SIGN    /* any other character */
} token_kind;

typedef struct token {
    token_kind kind;
    extent text;
    uint32_t sign;
} token;

/* The first token at or after `start`. The text has at most MAX_FORMULA_LENGTH bytes. */
token ric_token_at(const char *text, size_t start);

static inline size_t end_of(token any)
{
    return (size_t)any.text.start + any.text.length;
}

/* A formula that is being read. */
typedef struct formula_reader {
    compiler *c;
    const node *written;
    token previous; /* of kind TOKEN_END at the start */
    token next;
} formula_reader;

static inline place place_of_token(const formula_reader *in, token any)
{
    return ric_place_in_formula(in->c, in->written, any.text);
}

static inline const char *text_of_token(const formula_reader *in, token any)
{
    return ric_text_in_formula(in->c, in->written, any.text);
}

#endif
