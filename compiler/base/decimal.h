/* Numbers as content writes them. They are read and converted in integers, so that neither the locale nor a
   platform's floating point can change a pack. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

#include <stdbool.h>
#include <stdint.h>

/* digits * 10^exponent. `digits` is 0 or has exactly 18 digits, so every number has one form. */
typedef struct decimal {
    int64_t digits;
    int32_t exponent;
} decimal;

/* Reads 0.15, .15, 1.5e-1 or 15%. */
bool ric_decimal_read(const char *text, decimal *number);

decimal ric_decimal_of(int64_t digits, int32_t exponent);

/* Below, at or above 0, as strcmp. */
int ric_decimal_compare(decimal left, decimal right);

bool ric_decimal_is_whole(decimal number);

/* number * 10^places, to nearest, except that only 0 gives 0. What is too large saturates. */
int64_t ric_decimal_units(decimal number, int places);

/* number * 2^bits for a number from 0 to 100, rounded in the same way. */
uint32_t ric_decimal_binary(decimal number, unsigned bits);

/* top / bottom * 2^bits, rounded in the same way. `bits` is at most 32, and the result must fit in 64 bits. */
uint64_t ric_binary_ratio(uint64_t top, uint64_t bottom, unsigned bits);

typedef struct decimal_text {
    char text[48];
} decimal_text;

/* The shortest plain spelling: "0.15". */
decimal_text ric_decimal_spell(decimal number);

#endif
