#include "base/decimal.h"

#include "base/ascii.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define SMALLEST_DIGITS INT64_C(100000000000000000)

/* Far beyond any range that a key allows, and far from overflow. */
enum {
    MAX_EXPONENT = 100000000,
    DIGIT_COUNT = 18
};

/* The exponent is from 0 to DIGIT_COUNT. */
static int64_t power_of_ten(int exponent)
{
    static const int64_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000};
    int half = exponent / 2;

    return powers[half] * powers[exponent - half];
}

decimal ric_decimal_of(int64_t digits, int32_t exponent)
{
    if (digits == 0) {
        return (decimal){0, 0};
    }

    for (; llabs(digits) >= SMALLEST_DIGITS * 10; exponent++) {
        digits /= 10;
    }

    for (; llabs(digits) < SMALLEST_DIGITS / 1000; exponent -= 4) {
        digits *= 10000;
    }

    for (; llabs(digits) < SMALLEST_DIGITS; exponent--) {
        digits *= 10;
    }

    return (decimal){digits, exponent};
}

/* Returns null if there is no digit. Digits past the eighteenth only move the point. */
static const char *read_digits(const char *text, decimal *number)
{
    bool any = false;
    bool past_point = false;

    for (; is_digit(*text) || (*text == '.' && !past_point); text++) {
        if (*text == '.') {
            past_point = true;
        } else if (number->digits < SMALLEST_DIGITS) {
            number->digits = number->digits * 10 + (*text - '0');
            number->exponent -= past_point;
        } else {
            number->exponent += !past_point;
        }

        any |= *text != '.';
    }

    return any ? text : NULL;
}

static const char *read_exponent(const char *text, decimal *number)
{
    const char *first = text + (*text == '+' || *text == '-');
    char *end = NULL;

    if (!is_digit(*first)) {
        return NULL;
    }

    long size = strtol(first, &end, 10);

    size = size < MAX_EXPONENT ? size : MAX_EXPONENT;
    number->exponent += (int32_t)(*text == '-' ? -size : size);
    return end;
}

bool ric_decimal_read(const char *text, decimal *number)
{
    decimal read = {0, 0};
    bool negative = *text == '-';

    text = read_digits(text + (negative || *text == '+'), &read);

    if (text != NULL && (*text == 'e' || *text == 'E')) {
        text = read_exponent(text + 1, &read);
    }

    if (text == NULL) {
        return false;
    }

    if (text[0] == '%' || (text[0] == ' ' && text[1] == '%')) {
        text += text[0] == ' ' ? 2 : 1;
        read.exponent -= 2;
    }

    *number = ric_decimal_of(negative ? -read.digits : read.digits, read.exponent);
    return *text == '\0';
}

int ric_decimal_compare(decimal left, decimal right)
{
    bool same_sign = (left.digits > 0 && right.digits > 0) || (left.digits < 0 && right.digits < 0);

    if (same_sign && left.exponent != right.exponent) {
        return (left.exponent > right.exponent) == (left.digits > 0) ? 1 : -1;
    }

    return (left.digits > right.digits) - (left.digits < right.digits);
}

bool ric_decimal_is_whole(decimal number)
{
    return number.exponent >= 0 ||
           (number.exponent > -DIGIT_COUNT && number.digits % power_of_ten(-number.exponent) == 0);
}

int64_t ric_decimal_units(decimal number, int places)
{
    int64_t sign = (number.digits > 0) - (number.digits < 0);
    int dropped = -(number.exponent + places);

    if (dropped < 0) {
        return dropped == -1 && llabs(number.digits) < INT64_MAX / 10 ? number.digits * 10 : sign * INT64_MAX;
    }

    if (dropped > DIGIT_COUNT) {
        return sign;
    }

    int64_t unit = power_of_ten(dropped);
    int64_t units = (llabs(number.digits) + unit / 2) / unit;

    return sign * (units != 0 ? units : 1);
}

uint64_t ric_binary_ratio(uint64_t top, uint64_t bottom, unsigned bits)
{
    bool is_zero = top == 0;

    /* Long division, 16 bits at a step, needs that much room above the divisor. */
    while (bottom >> 47 != 0) {
        top >>= 1;
        bottom >>= 1;
    }

    unsigned first_step = bits / 2;
    unsigned second_step = bits - first_step;
    uint64_t remainder = top % bottom << first_step;
    uint64_t ratio = (top / bottom << first_step) + remainder / bottom;

    ratio = (ratio << second_step) + ((remainder % bottom << second_step) + bottom / 2) / bottom;
    return ratio != 0 || is_zero ? ratio : 1;
}

uint32_t ric_decimal_binary(decimal number, unsigned bits)
{
    const int places = 14;

    return (uint32_t)ric_binary_ratio((uint64_t)ric_decimal_units(number, places), (uint64_t)power_of_ten(places),
                                      bits);
}

decimal_text ric_decimal_spell(decimal number)
{
    decimal_text spelled;
    int64_t digits = llabs(number.digits);
    int exponent = number.exponent;
    const char *sign = number.digits < 0 ? "-" : "";

    for (; digits != 0 && digits % 10 == 0 && exponent != 0; exponent++) {
        digits /= 10;
    }

    if (exponent == 0) {
        (void)snprintf(spelled.text, sizeof spelled.text, "%s%" PRId64, sign, digits);
    } else if (exponent < 0 && exponent >= -DIGIT_COUNT) {
        int64_t unit = power_of_ten(-exponent);

        (void)snprintf(spelled.text, sizeof spelled.text, "%s%" PRId64 ".%0*" PRId64, sign, digits / unit, -exponent,
                       digits % unit);
    } else {
        (void)snprintf(spelled.text, sizeof spelled.text, "%s%" PRId64 "e%d", sign, digits, exponent);
    }

    return spelled;
}
