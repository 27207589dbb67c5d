/* Letters as content spells them. The C library's follow the locale of whatever program the compiler is in, and in a
   Turkish one the capital of i is not I. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>

static inline bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline bool is_space(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

static inline char to_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline char to_upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static inline bool is_letter(char letter)
{
    return to_lower(letter) != to_upper(letter);
}

static inline bool starts_in_any_case(const char *text, const char *start)
{
    while (*start != '\0' && to_lower(*text) == to_lower(*start)) {
        text++;
        start++;
    }

    return *start == '\0';
}

static inline bool is_same_in_any_case(const char *left, const char *right)
{
    return starts_in_any_case(left, right) && starts_in_any_case(right, left);
}

#endif
