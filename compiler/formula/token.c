#include "formula/token.h"

#include "base/ascii.h"
#include "base/escape.h"

#include <string.h>

static const char *past_digits(const char *text)
{
    return text + strspn(text, "0123456789.");
}

static bool starts_dice(const char *text)
{
    return to_lower(text[0]) == 'd' && is_digit(text[1]);
}

static const char *past_number(const char *text)
{
    text = past_digits(text);

    if (to_lower(text[0]) == 'e') {
        const char *exponent = text + 1 + (text[1] == '+' || text[1] == '-');

        text = is_digit(*exponent) ? past_digits(exponent) : text;
    }

    if (text[0] == ' ' && text[1] == '%') {
        return text + 2;
    }

    return text + (text[0] == '%');
}

/* No name has the letters of other alphabets, but a word with them is best reported whole. */
static bool starts_with_letter(const char *text)
{
    uint32_t first = *text != '\0' ? ric_next_character(&text) : 0;
    bool is_sign = first == 0xd7 || first == 0xf7 || (first >= 0x2000 && first < 0x3040) || first >= 0xfe00;

    return first < 0x80 ? is_letter((char)first) || first == '_' : first >= 0xc0 && !is_sign;
}

static const char *past_name(const char *text)
{
    while (starts_with_letter(text) || is_digit(*text) || *text == '.') {
        (void)ric_next_character(&text);
    }

    return text;
}

token ric_token_at(const char *text, size_t start)
{
    const char *first = text + start;

    while (is_space(*first)) {
        first++;
    }

    token found = {.kind = TOKEN_END};
    const char *end = first;

    if (is_digit(first[0]) || (first[0] == '.' && is_digit(first[1]))) {
        found.kind = starts_dice(past_digits(first)) ? TOKEN_DICE : TOKEN_NUMBER;
        end = found.kind == TOKEN_DICE ? past_digits(past_digits(first) + 1) : past_number(first);
    } else if (starts_with_letter(first)) {
        found.kind = TOKEN_NAME;
        end = past_name(first);
    } else if (*first != '\0') {
        found.kind = TOKEN_SIGN;
        found.sign = ric_next_character(&end);
    }

    found.text = (extent){(uint16_t)(first - text), (uint16_t)(end - first)};
    return found;
}
