/* The column beside the map: who is on stage, and then the menu or whatever the cursor is on. */
#include "view.h"

enum {
    BAR_WIDTH = 5,
    MOST_MARKS = 3
};

static void add_health_bar(buffer *line, const ric_fighter *fighter)
{
    int64_t full = ((int64_t)fighter->health * BAR_WIDTH + fighter->max_health - 1) / fighter->max_health;

    ric_buffer_format(line, " %d ", (int)fighter->health);

    for (int i = 0; i < BAR_WIDTH; i++) {
        ric_buffer_add(line, i < full ? fancy_or("█", "#") : fancy_or("░", "-"));
    }
}

/* A mark for each action that it has left in this round. */
static void add_actions(buffer *line, const ric_unit_info *info)
{
    if (info->actions == 0 || !info->can_act) {
        return;
    }

    if (info->actions > MOST_MARKS) {
        ric_buffer_format(line, " %u%s", (unsigned)info->actions, fancy_or("◆", "*"));
        return;
    }

    ric_buffer_add(line, " ");

    for (int i = 0; i < info->actions; i++) {
        ric_buffer_add(line, fancy_or("◆", "*"));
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
    add_actions(line, &info);

    if (fighter->max_health > 0) {
        add_health_bar(line, fighter);
    }

    put_right(area, A_NORMAL, ric_buffer_text(line));
}

/* When units take turns, they are listed in that order, from the one whose turn it is. Otherwise it is by number. */
static uint32_t rank_in_roster(const ric_world *world, ric_unit unit)
{
    ric_unit first = ric_world_turn(world).unit;
    uint32_t place = ric_unit_describe(world, unit).place;

    if (first == 0) {
        return unit;
    }

    if (place == 0) {
        return 2U * RIC_MAX_UNITS + unit;
    }

    return place < ric_unit_describe(world, first).place ? RIC_MAX_UNITS + place : place;
}

/* The one on stage who is listed after `last`, or 0. */
static ric_unit next_in_roster(const ric_world *world, ric_unit last)
{
    uint32_t after = last != 0 ? rank_in_roster(world, last) : 0;
    uint32_t least = UINT32_MAX;
    ric_unit next = 0;

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        uint32_t rank = rank_in_roster(world, unit);

        if (rank > after && rank < least && ric_unit_describe(world, unit).on_stage) {
            least = rank;
            next = unit;
        }
    }

    return next;
}

static void draw_roster(view *shown, pane *area, int most_lines)
{
    const ric_world *world = shown->play->world;
    ric_unit listed = 0;
    int count = 0;

    put_heading(area, "On stage");

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        count += ric_unit_describe(world, unit).on_stage;
    }

    for (int i = 0; i < count && i < most_lines; i++) {
        listed = next_in_roster(world, listed);
        draw_roster_line(shown, area, listed);
    }

    if (count > most_lines) {
        ric_buffer_format(new_line(shown), "and %d more (x looks around)", count - most_lines);
        put_paragraph(area, A_DIM, ric_buffer_text(&shown->line));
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
