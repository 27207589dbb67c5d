/* Sets of small numbers, a bit for each, with the lowest in the lowest bit of the first word. */
#ifndef RIC_WORLD_BIT_SET_H
#define RIC_WORLD_BIT_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define RIC_WORD_BITS 64U

/* How many words hold the numbers from 0 to this one. */
static inline size_t ric_words_up_to(size_t last)
{
    return last / RIC_WORD_BITS + 1;
}

static inline uint64_t ric_bit_of(size_t number)
{
    return UINT64_C(1) << number % RIC_WORD_BITS;
}

static inline bool ric_is_in_set(const uint64_t *set, size_t number)
{
    return (set[number / RIC_WORD_BITS] & ric_bit_of(number)) != 0;
}

static inline void ric_put_in_set(uint64_t *set, size_t number, bool is_member)
{
    uint64_t *word = &set[number / RIC_WORD_BITS];

    *word = is_member ? *word | ric_bit_of(number) : *word & ~ric_bit_of(number);
}

/* Takes the lowest bit out of a word that has some, and gives its place. */
static inline uint32_t ric_take_lowest_bit(uint64_t *word)
{
    /* The top six bits of this times a lone bit differ for each, as in a de Bruijn sequence. */
    static const uint64_t sequence = UINT64_C(0x03f79d71b4cb0a89);
    static const uint8_t places[RIC_WORD_BITS] = {0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,
                                                  62, 55, 59, 36, 53, 51, 43, 22, 45, 39, 33, 30, 24, 18, 12, 5,
                                                  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21, 44, 32, 23, 11,
                                                  46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    uint64_t lowest = *word & (0U - *word);

    *word ^= lowest;

    return places[lowest * sequence >> 58];
}

#endif
