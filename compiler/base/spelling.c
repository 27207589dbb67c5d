#include "base/spelling.h"

#include "base/ascii.h"

#include <stdbool.h>
#include <string.h>

/* A longer word is a sentence in the wrong place, not a slip of the fingers. */
enum {
    LONGEST_WORD = 64
};

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* "High-Guard" is a spelling of "high_guard". */
static bool alike(char written, char meant)
{
    return to_lower(written) == meant || (strchr("-_ ", written) != NULL && strchr("-_", meant) != NULL);
}

/* Edits of one letter, with a swap of two neighbors counted as one. Gives up once past `limit`. */
static size_t edit_distance(const char *written, size_t length, const char *meant, size_t limit)
{
    size_t rows[3][LONGEST_WORD + 1];
    size_t row = 0;

    for (size_t column = 0; column <= length; column++) {
        rows[0][column] = column;
    }

    for (; meant[row] != '\0'; row++) {
        const size_t *before = rows[(row + 2) % 3];
        const size_t *above = rows[row % 3];
        size_t *here = rows[(row + 1) % 3];
        size_t nearest = here[0] = row + 1;

        for (size_t column = 0; column < length; column++) {
            size_t cost = smaller(above[column] + !alike(written[column], meant[row]),
                                  smaller(above[column + 1], here[column]) + 1);

            if (row > 0 && column > 0 && written[column] == meant[row - 1] && written[column - 1] == meant[row]) {
                cost = smaller(cost, before[column - 1] + 1);
            }

            here[column + 1] = cost;
            nearest = smaller(nearest, cost);
        }

        if (nearest > limit) {
            return nearest;
        }
    }

    return rows[row % 3][length];
}

guess ric_guess_start(const char *written)
{
    size_t length = strnlen(written, LONGEST_WORD + 1);

    return (guess){.written = written, .length = length, .distance = smaller((length + 2) / 3, 3)};
}

void ric_guess_offer(guess *wanted, const char *candidate)
{
    size_t length = strnlen(candidate, LONGEST_WORD + 1);
    size_t gap = length > wanted->length ? length - wanted->length : wanted->length - length;

    if (wanted->length > LONGEST_WORD || length > LONGEST_WORD || gap > wanted->distance) {
        return;
    }

    size_t distance = edit_distance(wanted->written, wanted->length, candidate, wanted->distance);
    bool wins_tie = wanted->best == NULL || strcmp(candidate, wanted->best) < 0;

    if (distance < wanted->length && (distance < wanted->distance || (distance == wanted->distance && wins_tie))) {
        wanted->best = candidate;
        wanted->distance = distance;
    }
}
