/* Lays the screen out, and draws its frame and the log.

       scene                 beat, seed
       map              | who is on stage
       log              | menu or cursor
       notice
       keys                             */
#include "view.h"

enum {
    PANEL_WIDTH = 34,
    LEAST_COLUMNS = 60,
    LEAST_LINES = 18,
    BEAT_WIDTH = 5
};

buffer *new_line(view *shown)
{
    ric_buffer_clear(&shown->line);
    return &shown->line;
}

void put_line(view *shown, pane *area, attr_t style)
{
    if (shown->line.count > 0) {
        put_paragraph(area, style, ric_buffer_text(&shown->line));
    }
}

static void add_turn(buffer *line, const game *play)
{
    ric_turn_info turn = ric_world_turn(play->world);

    if (is_over(play) || (turn.unit == 0 && turn.team == 0)) {
        return;
    }

    ric_buffer_add(line, "turn: ");

    if (turn.unit != 0) {
        ric_add_unit_name(line, play->world, turn.unit);
    } else {
        ric_add_display_name(line, play->pack, RIC_KIND_TEAM, turn.team);
    }

    ric_buffer_add(line, ", ");
}

static void draw_title(view *shown)
{
    const game *play = shown->play;
    ric_world_info info = ric_world_describe(play->world);
    pane area = {.height = 1, .width = COLS};
    buffer *line = new_line(shown);

    ric_buffer_add(line, " ");
    ric_add_display_name(line, play->pack, RIC_KIND_SCENE, info.scene);
    ric_buffer_format(line, "%*s", COLS, "");
    put_text(&area, A_REVERSE | A_BOLD, ric_buffer_text(line));

    ric_buffer_add(new_line(shown), shown->paused ? " paused, " : " ");
    add_turn(line, play);
    ric_buffer_format(line, "beat %u ", (unsigned)info.beat);
    put_right(&area, A_REVERSE, ric_buffer_text(line));
}

static void put_entry(view *shown, pane *area, size_t index, bool shows_beat)
{
    const game *play = shown->play;
    const log_entry *entry = &play->log[index % LOG_LENGTH];

    if (shows_beat || entry->beat != play->log[(index - 1) % LOG_LENGTH].beat) {
        ric_buffer_format(new_line(shown), "%*u", BEAT_WIDTH - 1, (unsigned)entry->beat);
        put_text(area, A_DIM, ric_buffer_text(&shown->line));
    }

    area->column = BEAT_WIDTH;
    put_paragraph(area, A_NORMAL, ric_buffer_text(&entry->sentence));
}

/* A pane with no height draws nothing, and so measures how many of the last entries fit. */
static void draw_log(view *shown, pane area)
{
    const game *play = shown->play;
    size_t oldest = play->log_count > LOG_LENGTH ? play->log_count - LOG_LENGTH : 0;
    pane ruler = {.width = area.width, .indent = BEAT_WIDTH};

    if (shown->log_offset >= play->log_count - oldest) {
        shown->log_offset = play->log_count > oldest ? play->log_count - oldest - 1 : 0;
    }

    size_t end = play->log_count - shown->log_offset;
    size_t first = end;

    put_heading(&area, shown->log_offset > 0 ? "Log (PgDn for newer)" : "Log");
    area.indent = BEAT_WIDTH;

    while (first > oldest) {
        put_entry(shown, &ruler, first - 1, true);

        if (ruler.row > area.height - 1 && first < end) {
            break;
        }

        first--;
    }

    for (size_t i = first; i < end; i++) {
        put_entry(shown, &area, i, i == first);
    }
}

/* Each key is followed by what it does. */
static const char *const *key_hints(const view *shown)
{
    static const char *const menu[] = {"Enter", "choose", ".", "wait", "a/A", "auto one/all", "x", "look",
                                       "S",     "save",   "L", "load", "q",   "quit",         NULL};
    static const char *const turn[] = {"Tab",  "next unit", "Enter", "choose", ".",    "done", "a/A",  "auto", "x",
                                       "look", "S",         "save",  "L",      "load", "q",    "quit", NULL};
    static const char *const aim[] = {"Enter", "do it", "arrows", "aim", "Tab", "next target", "Esc", "back", NULL};
    static const char *const look[] = {"arrows", "move", "Tab", "next unit", "Esc", "back", NULL};
    static const char *const watch[] = {"Space", "pause", ".",    "step", "x",    "look", "S",
                                        "save",  "L",     "load", "q",    "quit", NULL};
    static const char *const over[] = {"Enter", "go on", "x", "look", "PgUp", "log", "L", "load", "q", "quit", NULL};

    if (shown->mode != MODE_MENU) {
        return shown->mode == MODE_AIM ? aim : look;
    }

    if (is_over(shown->play)) {
        return shown->play->step.next_scene != 0 ? over : over + 2;
    }

    if (acting_unit(shown->play) == 0) {
        return watch;
    }

    ric_turns turns = ric_world_turn(shown->play->world).turns;

    if (turns == RIC_TURNS_TOGETHER) {
        return menu;
    }

    return turns == RIC_TURNS_TEAMS ? turn : turn + 2;
}

static void draw_footer(const view *shown)
{
    pane area = {.top = LINES - 2, .left = 1, .height = 2, .width = COLS - 2};

    put_text(&area, A_BOLD | COLOR_PAIR(TONE_WARNING), ric_buffer_text(&shown->play->notice));
    end_line(&area);

    for (const char *const *hint = key_hints(shown); *hint != NULL; hint += 2) {
        put_text(&area, A_BOLD, hint[0]);
        area.column++;
        put_text(&area, A_DIM, hint[1]);
        area.column += 2;
    }
}

static void draw_body(view *shown)
{
    int height = LINES - 3;
    int panel_width = COLS >= 80 ? PANEL_WIDTH + (COLS - 80) / 5 : COLS / 2 - 4;
    int width = COLS - panel_width - 4;
    int map_rows = ric_world_describe(shown->play->world).grid.height;
    int map_height = map_rows < height * 2 / 3 ? map_rows : height * 2 / 3;

    draw_map(shown, (pane){.top = 1, .left = 1, .height = map_height, .width = width});
    draw_log(shown, (pane){.top = 1 + map_height, .left = 1, .height = height - map_height, .width = width});
    draw_panel(shown, (pane){.top = 1, .left = width + 3, .height = height, .width = panel_width});
}

void draw_screen(view *shown)
{
    erase();

    if (COLS < LEAST_COLUMNS || LINES < LEAST_LINES) {
        ric_buffer_format(new_line(shown), "Make the window at least %d by %d, or press q.", LEAST_COLUMNS,
                          LEAST_LINES);
        put_paragraph(&(pane){.height = LINES, .width = COLS}, A_NORMAL, ric_buffer_text(&shown->line));
    } else {
        draw_title(shown);
        draw_body(shown);
        draw_footer(shown);
    }

    refresh();
}
