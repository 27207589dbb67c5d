/* Sight follows the exact line between two centers. It is stopped by an opaque square whose interior the line crosses,
   and by the seam where two touch at a corner. Those are facts about the line, not about who draws it, so sight is
   mutual. */
#include "grid/step.h"

static inline void start_line(ric_line *line, ric_square from, ric_square to)
{
    line->at = from;
    line->before = from;
    line->end = to;
    line->east = to.x - from.x;
    line->south = to.y - from.y;
    line->lean = (int32_t)ric_magnitude(line->east) - (int32_t)ric_magnitude(line->south);
}

/* The lean is positive when the line leaves this square for the next column, negative for the next row, and zero when
   it leaves by the corner and so enters neither. */
static inline void extend_line(ric_line *line)
{
    int32_t leaving = line->lean;
    line->before = line->at;

    if (leaving >= 0) {
        line->at.x = (int16_t)(line->at.x + (line->east < 0 ? -1 : 1));
        line->lean -= 2 * (int32_t)ric_magnitude(line->south);
    }
    if (leaving <= 0) {
        line->at.y = (int16_t)(line->at.y + (line->south < 0 ? -1 : 1));
        line->lean += 2 * (int32_t)ric_magnitude(line->east);
    }
}

void ric_line_start(ric_line *line, ric_square from, ric_square to)
{
    start_line(line, from, to);
}

bool ric_line_next(ric_line *line)
{
    if (ric_same_square(line->at, line->end)) {
        return false;
    }

    extend_line(line);

    return true;
}

/* A line is the same from either end, so its last square is the first on the way back. */
uint32_t ric_line_approach(ric_square from, ric_square to, ric_square *squares)
{
    ric_line back;
    ric_line_start(&back, to, from);
    if (!ric_line_next(&back)) {
        return 0;
    }

    squares[0] = back.at;
    if (back.at.x == to.x || back.at.y == to.y) {
        return 1;
    }

    squares[1] = (ric_square){back.at.x, to.y};
    squares[2] = (ric_square){to.x, back.at.y};

    return 3;
}

bool ric_grid_can_see(const ric_grid *grid, ric_square from, ric_square to)
{
    if (!ric_on_grid(grid, from) || !ric_on_grid(grid, to)) {
        return false;
    }

    uint8_t opaque = grid->opaque != 0 ? grid->opaque : grid->solid;
    ric_line line;
    start_line(&line, from, to);

    while (!ric_same_square(line.at, to)) {
        bool by_corner = line.lean == 0;
        extend_line(&line);

        if (by_corner && ric_is_seam(grid, opaque, line.before, line.at)) {
            return false;
        }
        if (grid->squares[ric_square_index(grid, line.at)] & opaque) {
            return ric_same_square(line.at, to);
        }
    }

    return true;
}
