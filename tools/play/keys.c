/* What each key does. docs/play.md lists them. */
#include "reload.h"
#include "view.h"

enum {
    ESCAPE = 27,
    LOG_PAGE = 4,
    LONG_STRIDE = 5
};

static bool is_enter(int key_code)
{
    return key_code == '\n' || key_code == '\r' || key_code == KEY_ENTER;
}

/* Arrows, or the letters of vi and the roguelikes. Shift with an arrow takes a long stride. */
static ric_direction direction_of(int key_code, int *stride)
{
    static const char letters[] = "kulnjbhy";
    static const int arrows[] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
    static const int shifted[] = {KEY_SR, KEY_SRIGHT, KEY_SF, KEY_SLEFT};

    for (int i = 0; letters[i] != '\0'; i++) {
        if (key_code == letters[i] || key_code == arrows[i / 2] || key_code == shifted[i / 2]) {
            *stride = key_code == shifted[i / 2] ? LONG_STRIDE : 1;
            return ric_turn(RIC_DIRECTION_NORTH, i);
        }
    }

    return RIC_DIRECTION_NONE;
}

static void move_cursor(view *shown, int key_code)
{
    ric_grid grid = ric_world_describe(shown->play->world).grid;
    int stride = 0;
    ric_direction way = direction_of(key_code, &stride);

    for (int i = 0; i < stride; i++) {
        ric_square next = ric_neighbor(shown->cursor, way);

        if (next.x >= 0 && next.y >= 0 && next.x < grid.width && next.y < grid.height) {
            shown->cursor = next;
        }
    }
}

static void play_on(view *shown)
{
    advance(shown->play);
    shown->log_offset = 0;
    shown->mode = MODE_MENU;

    if (acting_unit(shown->play) != 0) {
        shown->paused = false;
        list_options(shown);
    }
}

static void carry_out(view *shown, ric_order order)
{
    if (give_order(shown->play, &order)) {
        play_on(shown);
    }
}

static void press_at_cursor(view *shown, int key_code)
{
    if (key_code == ESCAPE || (shown->mode == MODE_LOOK && (key_code == 'x' || is_enter(key_code)))) {
        shown->mode = MODE_MENU;

        if (acting_unit(shown->play) != 0) {
            choose_option(shown, shown->chosen);
        }
    } else if (is_enter(key_code)) {
        carry_out(shown, order_at_cursor(shown));
    } else if (key_code == '\t' || key_code == KEY_BTAB) {
        cycle_target(shown, key_code == '\t');
    } else {
        move_cursor(shown, key_code);
    }
}

static void pick_option(view *shown, size_t index)
{
    if (index >= shown->options.count) {
        return;
    }

    const ric_option *picked = &shown->options.items[index];

    choose_option(shown, index);

    if (picked->refusal != RIC_OK) {
        add_refusal(new_line(shown), shown, picked->refusal);
        notify(shown->play, "No: %s.", ric_buffer_text(&shown->line));
    } else if (picked->aim == RIC_AIM_NOTHING) {
        carry_out(shown, order_at_cursor(shown));
    } else {
        shown->mode = MODE_AIM;
    }
}

static void press_in_menu(view *shown, int key_code)
{
    size_t count = shown->options.count;

    if (is_enter(key_code)) {
        pick_option(shown, shown->chosen);
    } else if (key_code >= '1' && key_code <= '9') {
        pick_option(shown, (size_t)(key_code - '1'));
    } else if ((key_code == KEY_DOWN || key_code == 'j') && count > 0) {
        choose_option(shown, (shown->chosen + 1) % count);
    } else if ((key_code == KEY_UP || key_code == 'k') && count > 0) {
        choose_option(shown, (shown->chosen + count - 1) % count);
    } else if (key_code == '\t' || key_code == KEY_BTAB) {
        switch_unit(shown->play, key_code == '\t');
        list_options(shown);
    } else if (key_code == '.') {
        carry_out(shown, (ric_order){0});
    } else if (key_code == 'a' || key_code == 'A') {
        do {
            release_unit(shown->play);
            play_on(shown);
        } while (key_code == 'A' && acting_unit(shown->play) != 0);
    }
}

static void press_in_state(view *shown, int key_code)
{
    game *play = shown->play;

    if (shown->mode != MODE_MENU) {
        press_at_cursor(shown, key_code);
    } else if (key_code == 'x') {
        shown->cursor = ric_unit_describe(play->world, play->followed).at;
        start_looking(shown);
    } else if (acting_unit(play) != 0) {
        press_in_menu(shown, key_code);
    } else if (is_over(play)) {
        if (is_enter(key_code) && play->step.next_scene != 0 && start_scene(play, play->step.next_scene)) {
            play_on(shown);
        }
    } else if (key_code == ' ') {
        shown->paused = !shown->paused;
    } else if (key_code == '.') {
        play_on(shown);
    }
}

bool is_running(const view *shown)
{
    return !shown->paused && shown->mode == MODE_MENU && acting_unit(shown->play) == 0 && !is_over(shown->play);
}

void pass_time(view *shown)
{
    if (is_running(shown)) {
        play_on(shown);
    }
}

void follow_edits(view *shown)
{
    bool was_waiting = acting_unit(shown->play) != 0 || is_over(shown->play);

    if (reload_if_changed(shown->play->watcher, shown->play)) {
        /* They are in the old pack's ids. */
        shown->options.count = 0;
        shown->has_forecast = false;
        shown->mode = MODE_MENU;

        if (was_waiting) {
            play_on(shown);
        }
    }
}

bool press_key(view *shown, int key_code)
{
    ric_buffer_clear(&shown->play->notice);
    shown->has_forecast = false;

    if (key_code == 'S') {
        save_game(shown->play);
    } else if (key_code == 'L') {
        if (load_game(shown->play)) {
            play_on(shown);
        }
    } else if (key_code == KEY_PPAGE) {
        shown->log_offset += LOG_PAGE;
    } else if (key_code == KEY_NPAGE) {
        shown->log_offset -= shown->log_offset < LOG_PAGE ? shown->log_offset : LOG_PAGE;
    } else {
        press_in_state(shown, key_code);
    }

    return key_code != 'q';
}
