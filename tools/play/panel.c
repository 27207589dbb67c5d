/* The column beside the map: who is on stage, and then the menu or whatever the cursor is on. */
#include "keys/keys.h"
#include "view.h"

enum {
    STATUSES_SHOWN = 16,
    BAR_WIDTH = 5,
    NUMBERED_OPTIONS = 9
};

static void put_right(pane *area, attr_t style, const char *text)
{
    area->column = area->width - text_width(text);
    put_text(area, style, text);
    end_line(area);
}

static void add_health_bar(buffer *line, const ric_fighter *fighter)
{
    int64_t full = ((int64_t)fighter->health * BAR_WIDTH + fighter->max_health - 1) / fighter->max_health;

    ric_buffer_format(line, " %d ", (int)fighter->health);

    for (int i = 0; i < BAR_WIDTH; i++) {
        ric_buffer_add(line, i < full ? fancy_or("█", "#") : fancy_or("░", "-"));
    }
}

static void draw_roster_line(view *shown, pane *area, ric_unit unit)
{
    game *play = shown->play;
    ric_unit_info info = ric_unit_describe(play->world, unit);
    const ric_fighter *fighter = ric_unit_fighter(play->world, unit);
    buffer *line = new_line(shown);

    put_unit(shown, area, unit, A_NORMAL);
    area->column++;
    ric_add_unit_name(line, play->world, unit);
    put_text(area, unit == acting_unit(play) ? A_BOLD : A_NORMAL, ric_buffer_text(line));
    ric_buffer_add(new_line(shown), " ");

    if (info.technique != 0) {
        ric_add_display_name(line, play->pack, RIC_KIND_TECHNIQUE, info.technique);
        ric_buffer_add(line, "...");
    } else if (info.state != 0 && (!info.can_act || fighter->max_health == 0)) {
        ric_add_display_name(line, play->pack, RIC_KIND_STATE, info.state);
    }

    put_text(area, A_DIM, ric_buffer_text(line));
    ric_buffer_clear(line);

    if (fighter->max_health > 0) {
        add_health_bar(line, fighter);
    }

    put_right(area, A_NORMAL, ric_buffer_text(line));
}

static void draw_roster(view *shown, pane *area, int most_lines)
{
    const ric_world *world = shown->play->world;
    int count = 0;

    put_heading(area, "On stage");

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        if (ric_unit_describe(world, unit).on_stage && ++count <= most_lines) {
            draw_roster_line(shown, area, unit);
        }
    }

    if (count > most_lines) {
        ric_buffer_format(new_line(shown), "and %d more (x looks around)", count - most_lines);
        put_paragraph(area, A_DIM, ric_buffer_text(&shown->line));
    }
}

static void add_listed(buffer *line, const ric_pack *pack, ric_kind of, ric_id id)
{
    if (id != 0) {
        ric_buffer_add(line, line->count > 0 ? ", " : "");
        ric_add_display_name(line, pack, of, id);
    }
}

static void put_if_any(pane *area, attr_t style, const buffer *line)
{
    if (line->count > 0) {
        put_paragraph(area, style, ric_buffer_text(line));
    }
}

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

    put_if_any(area, COLOR_PAIR(TONE_WARNING), line);
}

static void draw_unit(view *shown, pane *area, ric_unit unit)
{
    game *play = shown->play;
    ric_unit_info info = ric_unit_describe(play->world, unit);
    const ric_fighter *fighter = ric_unit_fighter(play->world, unit);
    ric_status_info statuses[STATUSES_SHOWN];
    uint32_t status_count = ric_unit_statuses(play->world, unit, statuses, STATUSES_SHOWN);
    buffer *line = new_line(shown);

    if (info.facing != RIC_DIRECTION_NONE) {
        ric_buffer_format(line, "facing %s", ric_word(ric_compass_words, info.facing));
    }

    add_listed(line, play->pack, RIC_KIND_STATE, info.state);
    add_listed(line, play->pack, RIC_KIND_STANCE, fighter->stance);
    add_listed(line, play->pack, RIC_KIND_TECHNIQUE, fighter->technique);

    for (uint32_t i = 0; i < status_count && i < STATUSES_SHOWN; i++) {
        add_listed(line, play->pack, RIC_KIND_STATUS, statuses[i].status);
    }

    put_if_any(area, A_NORMAL, line);
    add_listed(new_line(shown), play->pack, RIC_KIND_WEAPON, fighter->weapon);

    for (size_t i = 0; i < fighter->armor_count; i++) {
        add_listed(line, play->pack, RIC_KIND_ARMOR, fighter->armor[i].armor);
    }

    put_if_any(area, A_NORMAL, line);
    draw_wounds(shown, area, fighter);
}

static void draw_whereabouts(view *shown, pane *area)
{
    game *play = shown->play;
    ric_square at = shown->cursor;
    buffer *line = new_line(shown);
    ric_rect squares;

    ric_buffer_format(line, "[%d, %d]", at.x, at.y);

    if (acting_unit(play) != 0) {
        ric_buffer_format(line, ", %u ft",
                          (unsigned)ric_distance(ric_unit_describe(play->world, acting_unit(play)).at, at));
    }

    for (uint32_t id = 1; id <= ric_count(play->pack, RIC_KIND_AREA); id++) {
        if (ric_world_area(play->world, (ric_id)id, &squares) && at.x >= squares.from.x && at.x <= squares.to.x &&
            at.y >= squares.from.y && at.y <= squares.to.y) {
            add_listed(line, play->pack, RIC_KIND_AREA, (ric_id)id);
        }
    }

    put_paragraph(area, A_DIM, ric_buffer_text(line));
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

static void draw_cursor(view *shown, pane *area)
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
        ric_order order = order_at_cursor(shown);
        ric_error refusal = ric_unit_check(play->world, acting_unit(play), &order);

        if (refusal != RIC_OK) {
            put_paragraph(area, COLOR_PAIR(TONE_WARNING), ric_error_text(refusal));
        } else if (unit != 0 && draw_blow(shown, area, unit)) {
            end_line(area);
        }
    }

    if (unit != 0) {
        draw_unit(shown, area, unit);
    }
}

static void draw_option(view *shown, pane *area, size_t index)
{
    const ric_option *one = &shown->options.items[index];
    attr_t style = (index == shown->chosen ? A_REVERSE : A_NORMAL) | (one->refusal != RIC_OK ? A_DIM : A_NORMAL);
    buffer *line = new_line(shown);

    ric_buffer_format(line, index < NUMBERED_OPTIONS && one->refusal == RIC_OK ? "%zu " : "  ", index + 1);
    ric_add_display_name(line, shown->play->pack, RIC_KIND_TECHNIQUE, one->technique);
    ric_buffer_format(line, "%*s", area->width, "");
    put_text(area, style, ric_buffer_text(line));
    ric_buffer_clear(line);

    if (one->fatigue > 0) {
        ric_buffer_format(line, " -%u", (unsigned)one->fatigue);
    }

    ric_buffer_format(line, "  %u beat%s", (unsigned)one->beats, one->beats == 1 ? " " : "s");
    put_right(area, style, ric_buffer_text(line));
}

/* Under the list goes why the chosen technique is refused, or its odds on the nearest target. */
static void draw_menu(view *shown, pane *area)
{
    enum {
        LINES_UNDER = 4
    };

    game *play = shown->play;
    const ric_fighter *fighter = ric_unit_fighter(play->world, acting_unit(play));
    buffer *line = new_line(shown);

    ric_add_unit_name(line, play->world, acting_unit(play));
    ric_buffer_add(line, " to act");

    if (fighter->max_fatigue > 0) {
        ric_buffer_format(line, ", fatigue %d/%d", (int)fighter->fatigue, (int)fighter->max_fatigue);
    }

    put_heading(area, ric_buffer_text(line));

    size_t room = (size_t)(area->height - area->row - LINES_UNDER);
    size_t first = shown->chosen >= room ? shown->chosen - room + 1 : 0;

    for (size_t i = first; i < shown->options.count && i < first + room; i++) {
        draw_option(shown, area, i);
    }

    if (first + room < shown->options.count) {
        ric_buffer_format(new_line(shown), "  and %zu more", shown->options.count - first - room);
        put_text(area, A_DIM, ric_buffer_text(line));
    }

    end_line(area);

    if (shown->options.count == 0) {
        put_paragraph(area, A_DIM, "It knows no techniques.");
    } else if (shown->options.items[shown->chosen].refusal != RIC_OK) {
        put_paragraph(area, COLOR_PAIR(TONE_WARNING), ric_error_text(shown->options.items[shown->chosen].refusal));
    } else if (shown->targets.count > 0) {
        draw_blow(shown, area, ric_world_unit_at(play->world, shown->cursor));
    }
}

static void draw_ending(view *shown, pane *area)
{
    game *play = shown->play;
    buffer *line = new_line(shown);

    put_heading(area, "The end");
    describe_ending(line, play);
    put_paragraph(area, A_BOLD, ric_buffer_text(line));

    if (play->step.next_scene != 0) {
        ric_buffer_add(new_line(shown), "Next: ");
        ric_add_display_name(line, play->pack, RIC_KIND_SCENE, play->step.next_scene);
        put_paragraph(area, A_NORMAL, ric_buffer_text(line));
    }
}

void draw_panel(view *shown, pane area)
{
    draw_roster(shown, &area, area.height / 4 + 1);
    end_line(&area);

    if (shown->mode != MODE_MENU) {
        draw_cursor(shown, &area);
    } else if (acting_unit(shown->play) != 0) {
        draw_menu(shown, &area);
    } else if (is_over(shown->play)) {
        draw_ending(shown, &area);
    }
}
