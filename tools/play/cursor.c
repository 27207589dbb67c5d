/* The panel while the player aims or looks: what is under the cursor, and what the order would do there. */
#include "analysis/play/facts.h"
#include "keys/keys.h"
#include "view.h"

#include <string.h>

static void draw_wounds(view *shown, pane *area, const ric_fighter *fighter)
{
    const ric_pack *pack = shown->play->pack;
    buffer *line = new_line(shown);

    for (ric_id part = 1; part <= fighter->part_count; part++) {
        ric_part_state state = ric_state_of_part(fighter, part);
        ric_id parent = ric_part(pack, fighter->body, part).parent;

        /* A lost arm takes its fingers with it, and they go without saying. */
        bool is_news = state != RIC_PART_SOUND ? parent == 0 || ric_state_of_part(fighter, parent) != state
                                               : ric_wound_of_part(fighter, part) > 0;

        if (is_news) {
            static const char *const states[] = {" wounded", " disabled", " lost"};

            ric_buffer_add(line, line->count > 0 ? ", " : "");
            ric_add_part_name(line, pack, fighter->body, part);
            ric_buffer_add(line, states[state]);
        }
    }

    put_line(shown, area, COLOR_PAIR(TONE_WARNING));
}

static void draw_unit(view *shown, pane *area, ric_unit unit)
{
    game *play = shown->play;
    ric_unit_info info = ric_unit_describe(play->world, unit);
    const ric_fighter *fighter = ric_unit_fighter(play->world, unit);
    buffer *line = new_line(shown);

    if (info.facing != RIC_DIRECTION_NONE) {
        ric_buffer_format(line, "facing %s", ric_word(ric_compass_words, info.facing));
    }

    /* Its name may not say what it is, or what it has become. */
    if (strcmp(ric_unit_id_text(play->world, unit), ric_id_text(play->pack, RIC_KIND_CREATURE, info.creature)) != 0 &&
        info.name != 0) {
        ric_caption_name(line, play->pack, RIC_KIND_CREATURE, info.creature);
    }

    ric_caption_name(line, play->pack, RIC_KIND_STATE, info.state);
    ric_caption_name(line, play->pack, RIC_KIND_STANCE, fighter->stance);
    ric_caption_name(line, play->pack, RIC_KIND_TECHNIQUE, fighter->technique);
    put_line(shown, area, A_NORMAL);

    ric_caption_statuses(new_line(shown), play->world, unit);
    put_line(shown, area, A_NORMAL);

    ric_caption_attributes(new_line(shown), play->world, unit);
    put_line(shown, area, A_NORMAL);

    ric_caption_equipment(new_line(shown), play->world, unit);
    put_line(shown, area, A_NORMAL);

    draw_wounds(shown, area, fighter);
}

/* Between the nearest squares, as ranges are measured. */
static uint32_t distance_to_cursor(const view *shown)
{
    const ric_world *world = shown->play->world;
    ric_unit other = ric_world_unit_at(world, shown->cursor);
    ric_square from = nearest_square(world, acting_unit(shown->play), shown->cursor);

    return ric_distance(from, other != 0 ? nearest_square(world, other, from) : shown->cursor);
}

static void draw_whereabouts(view *shown, pane *area)
{
    game *play = shown->play;
    ric_square at = shown->cursor;
    buffer *line = new_line(shown);
    ric_rect squares;

    ric_buffer_format(line, "[%d, %d]", at.x, at.y);

    if (acting_unit(play) != 0) {
        ric_buffer_format(line, ", %u ft", (unsigned)distance_to_cursor(shown));
    }

    for (uint32_t id = 1; id <= ric_count(play->pack, RIC_KIND_AREA); id++) {
        if (ric_world_area(play->world, (ric_id)id, &squares) && at.x >= squares.from.x && at.x <= squares.to.x &&
            at.y >= squares.from.y && at.y <= squares.to.y) {
            ric_caption_name(line, play->pack, RIC_KIND_AREA, (ric_id)id);
        }
    }

    ric_caption_terrain(line, play->pack, ric_world_terrain(play->world, at));
    put_line(shown, area, A_DIM);
}

/* The unit or the terrain under the cursor. */
static void add_thing_at_cursor(buffer *line, const view *shown)
{
    const game *play = shown->play;
    ric_unit unit = ric_world_unit_at(play->world, shown->cursor);
    ric_id terrain = ric_world_terrain(play->world, shown->cursor);

    if (unit != 0) {
        ric_add_unit_name(line, play->world, unit);
    } else if (terrain != 0) {
        ric_add_display_name(line, play->pack, RIC_KIND_TERRAIN, terrain);
    } else {
        ric_buffer_add(line, "open ground");
    }
}

static void draw_prospect(view *shown, pane *area)
{
    const ric_forecast *forecast = forecast_at_cursor(shown);
    int first_row = area->row;

    if (forecast == NULL) {
        add_refusal(new_line(shown), shown, shown->refusal);
        put_line(shown, area, COLOR_PAIR(TONE_WARNING));
        return;
    }

    draw_forecast(shown, area, forecast);
    draw_price(shown, area);

    if (area->row > first_row) {
        end_line(area);
    }
}

void draw_cursor(view *shown, pane *area)
{
    game *play = shown->play;
    ric_unit unit = ric_world_unit_at(play->world, shown->cursor);
    buffer *line = new_line(shown);

    if (shown->mode == MODE_AIM) {
        ric_add_display_name(line, play->pack, RIC_KIND_TECHNIQUE, shown->options.items[shown->chosen].technique);
        ric_buffer_add(line, ": ");
    }

    add_thing_at_cursor(line, shown);
    put_heading(area, ric_buffer_text(line));
    draw_whereabouts(shown, area);

    if (shown->mode == MODE_AIM) {
        draw_prospect(shown, area);
    }

    if (unit != 0) {
        draw_unit(shown, area, unit);
    }
}
