/* Draws the map. A square is two columns wide, which makes it about square and leaves room for a facing. */
#include "view.h"

#include <string.h>

enum {
    SCROLL_MARGIN = 4
};

static const char *glyph_or(const char *glyph, const char *otherwise)
{
    return text_width(glyph) > 0 ? glyph : otherwise;
}

/* A wide glyph takes the second column too. */
static void put_square(pane *area, attr_t style, const char *glyph, const char *beside)
{
    put_text(area, style, glyph);
    put_text(area, style, text_width(glyph) < 2 ? beside : "");
}

static attr_t tone_of(const view *shown, const ric_unit_info *info)
{
    if (info->neutral) {
        return A_NORMAL;
    }

    return COLOR_PAIR(info->alliance == shown->play->alliance ? TONE_FRIEND : TONE_FOE);
}

void put_unit(const view *shown, pane *area, ric_unit unit, attr_t style)
{
    static const char *const arrows[] = {" ", "↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static const char *const plain_arrows[] = {" ", "^", "'", ">", ".", "v", ",", "<", "`"};
    ric_unit_info info = ric_unit_describe(shown->play->world, unit);

    style |= tone_of(shown, &info) | (info.can_act ? A_BOLD : A_DIM);
    put_square(area, style, glyph_or(ric_unit_glyph(shown->play->world, unit), "@"),
               fancy_or(arrows[info.facing], plain_arrows[info.facing]));
}

/* A large unit is one block of its glyph, with its facing in the northeast corner. */
static void put_part_of_unit(const view *shown, pane *area, ric_unit unit, ric_square square, attr_t style)
{
    ric_unit_info info = ric_unit_describe(shown->play->world, unit);
    const char *glyph = glyph_or(ric_unit_glyph(shown->play->world, unit), "@");

    if (square.y == info.at.y && square.x == info.at.x + info.size - 1) {
        put_unit(shown, area, unit, style);
    } else {
        put_square(area, style | tone_of(shown, &info) | (info.can_act ? A_BOLD : A_DIM), glyph, glyph);
    }
}

static bool is_same_square(ric_square a, ric_square b)
{
    return a.x == b.x && a.y == b.y;
}

/* Returns false for a square that is off the screen. */
static bool go_to_square(const view *shown, pane *area, ric_square square)
{
    area->row = square.y - shown->corner.y;
    area->column = 2 * (square.x - shown->corner.x);
    return area->column >= 0 && area->column + 2 <= area->width;
}

static void draw_square(const view *shown, pane area, ric_square square, bool in_reach)
{
    const ric_world *world = shown->play->world;
    ric_grid grid = ric_world_describe(world).grid;

    if (!go_to_square(shown, &area, square)) {
        return;
    }

    bool is_free = ric_grid_is_free(&grid, square);
    ric_unit unit = is_free ? 0 : ric_world_unit_at(world, square);
    bool is_marked = shown->mode != MODE_MENU ? is_same_square(square, shown->cursor)
                                              : unit != 0 && unit == acting_unit(shown->play);
    attr_t style = is_marked ? A_REVERSE : A_NORMAL;

    if (unit != 0) {
        put_part_of_unit(shown, &area, unit, square, style | (in_reach ? A_UNDERLINE : A_NORMAL));
        return;
    }

    const char *glyph =
        glyph_or(ric_glyph(shown->play->pack, RIC_KIND_TERRAIN, ric_world_terrain(world, square)), is_free ? "." : "#");

    /* Plain floor stays in the background. */
    bool is_floor = is_free && strchr(".,_'`", *glyph) != NULL;

    if (in_reach) {
        style |= shown->aims_at_terrain ? A_UNDERLINE : A_NORMAL;
        put_square(&area, style | COLOR_PAIR(TONE_REACH) | A_BOLD, is_floor ? fancy_or("•", "*") : glyph,
                   is_free ? " " : glyph);
    } else {
        put_square(&area, style | (is_floor && !is_marked ? A_DIM : A_NORMAL), glyph, is_free ? " " : glyph);
    }
}

/* Moves no further than it must, so that the map stays still while the action is on the screen. */
static int16_t scroll_to(int corner, int focus, int visible, int size)
{
    int margin = visible > 2 * SCROLL_MARGIN ? SCROLL_MARGIN : (visible - 1) / 2;

    corner = focus - margin < corner ? focus - margin : corner;
    corner = focus + margin >= corner + visible ? focus + margin - visible + 1 : corner;
    corner = corner + visible > size ? size - visible : corner;
    return (int16_t)(corner > 0 ? corner : 0);
}

static void keep_in_view(view *shown, pane area, ric_square square)
{
    ric_grid grid = ric_world_describe(shown->play->world).grid;

    shown->corner.x = scroll_to(shown->corner.x, square.x, area.width / 2, grid.width);
    shown->corner.y = scroll_to(shown->corner.y, square.y, area.height, grid.height);
}

/* Each has its way over those before it. */
static void follow_action(view *shown, pane area)
{
    const game *play = shown->play;

    if (shown->mode != MODE_MENU) {
        keep_in_view(shown, area, shown->cursor);
    } else if (acting_unit(play) != 0) {
        keep_in_view(shown, area, shown->cursor);
        keep_in_view(shown, area, ric_unit_describe(play->world, acting_unit(play)).at);
    } else {
        keep_in_view(shown, area, ric_unit_describe(play->world, play->followed).at);
    }
}

static void mark_target(const view *shown, pane area, ric_square target)
{
    ric_unit_info info = ric_unit_describe(shown->play->world, ric_world_unit_at(shown->play->world, target));

    if (shown->aims_at_terrain) {
        draw_square(shown, area, target, true);
        return;
    }

    for (int i = 0; i < info.size * info.size; i++) {
        ric_square square = {(int16_t)(info.at.x + i % info.size), (int16_t)(info.at.y + i / info.size)};

        draw_square(shown, area, square, true);
    }
}

/* Brackets go on the empty squares that the order would leave its user on. */
static void mark_ending(const view *shown, pane area, ric_square at)
{
    const ric_world *world = shown->play->world;
    int size = ric_unit_describe(world, acting_unit(shown->play)).size;

    for (int i = 0; i < size * size; i++) {
        ric_square square = {(int16_t)(at.x + i % size), (int16_t)(at.y + i / size)};
        attr_t style = is_same_square(square, shown->cursor) ? A_REVERSE : A_BOLD;

        if (ric_world_unit_at(world, square) == 0 && go_to_square(shown, &area, square)) {
            put_text(&area, style | COLOR_PAIR(TONE_FRIEND), "()");
        }
    }
}

void draw_map(view *shown, pane area)
{
    const ric_world *world = shown->play->world;
    ric_grid grid = ric_world_describe(world).grid;

    follow_action(shown, area);

    for (int16_t y = shown->corner.y; y < grid.height && y < shown->corner.y + area.height; y++) {
        for (int16_t x = shown->corner.x; x < grid.width && x < shown->corner.x + area.width / 2; x++) {
            draw_square(shown, area, (ric_square){x, y}, false);
        }
    }

    if (acting_unit(shown->play) == 0 || shown->mode == MODE_LOOK) {
        return;
    }

    for (size_t i = 0; i < shown->destinations.count; i++) {
        draw_square(shown, area, shown->destinations.items[i], true);
    }

    bool is_choosy =
        shown->targets.count > 0 && (shown->aims_at_terrain || shown->options.items[shown->chosen].aim == RIC_AIM_UNIT);

    for (size_t i = 0; is_choosy && i < shown->targets.count; i++) {
        mark_target(shown, area, shown->targets.items[i]);
    }

    if (shown->mode == MODE_AIM && forecast_at_cursor(shown) != NULL) {
        mark_ending(shown, area, shown->forecast.at);
    }
}
