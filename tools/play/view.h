/* What the player is looking at and choosing, and the functions that draw it. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "game.h"
#include "pane.h"

typedef enum view_mode {
    MODE_MENU,
    MODE_AIM, /* the cursor picks where the chosen technique goes */
    MODE_LOOK /* the cursor only asks what is there */
} view_mode;

typedef struct view {
    game *play;
    view_mode mode;
    bool paused;

    ARRAY(ric_option) options; /* the acting unit's, usable ones first */
    size_t chosen;
    ARRAY(ric_square) targets;      /* of the chosen option, nearest first; when looking, where everyone is */
    ARRAY(ric_square) destinations; /* likewise */
    bool aims_at_terrain;           /* so the targets are squares, and not those who stand on them */
    ric_square cursor;
    ric_square corner; /* the first square of the map that is on the screen */
    size_t log_offset; /* how many entries the log is scrolled back */

    /* A forecast takes a while, so it is kept from one key to the next. */
    bool has_forecast;
    ric_error refusal;
    ric_forecast forecast;

    ARRAY(ric_cost) costs; /* scratch */
    buffer line;           /* likewise */
} view;

/* choices.c */

/* Fills the menu for the acting unit, and stays on the technique that was chosen last if it can. */
void list_options(view *shown);

void choose_option(view *shown, size_t index);
void start_looking(view *shown);

/* Puts the cursor on the next or the previous of the targets. */
void cycle_target(view *shown, bool forward);

/* The chosen technique, aimed at the cursor. */
ric_order order_at_cursor(const view *shown);

/* What that order would do, or null if it is refused, for the reason in `refusal`. */
const ric_forecast *forecast_at_cursor(view *shown);

/* Of the squares that a unit fills, the nearest to another square. */
ric_square nearest_square(const ric_world *world, ric_unit unit, ric_square to);

/* map.c */

void draw_map(view *shown, pane area);

/* A unit's glyph and the arrow of its facing, in two columns. */
void put_unit(const view *shown, pane *area, ric_unit unit, attr_t style);

/* panel.c, and its parts in menu.c, cursor.c and forecast.c */

void draw_panel(view *shown, pane area);
void draw_menu(view *shown, pane *area);

/* What the chosen technique costs and how long it cools, if it does either. */
void draw_price(view *shown, pane *area);

/* Why the chosen technique is refused, with the numbers if there are any. */
void add_refusal(buffer *line, view *shown, ric_error refusal);

void draw_cursor(view *shown, pane *area);
void draw_forecast(view *shown, pane *area, const ric_forecast *forecast);

/* screen.c */

void draw_screen(view *shown);

/* The scratch line, emptied. */
buffer *new_line(view *shown);

/* The scratch line as a paragraph, unless it is empty. */
void put_line(view *shown, pane *area, attr_t style);

/* keys.c */

/* Whether the scene plays on by itself, which pass_time() then does for one step. */
bool is_running(const view *shown);
void pass_time(view *shown);

/* Takes up any change to the content's files. */
void follow_edits(view *shown);

/* Returns false if the player quits. */
bool press_key(view *shown, int key_code);

#endif
