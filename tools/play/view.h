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
    ARRAY(ric_unit) targets;        /* of the chosen option, nearest first; when looking, everyone */
    ARRAY(ric_square) destinations; /* likewise */
    ric_square cursor;
    ric_square corner; /* the first square of the map that is on the screen */
    size_t log_offset; /* how many entries the log is scrolled back */

    buffer line; /* scratch */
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

/* map.c, panel.c, blow.c and screen.c */

void draw_map(view *shown, pane area);

/* A unit's glyph and the arrow of its facing, in two columns. */
void put_unit(const view *shown, pane *area, ric_unit unit, attr_t style);

void draw_panel(view *shown, pane area);

/* The odds of the chosen technique's blow on a unit. Returns false, having drawn nothing, if it strikes none. */
bool draw_blow(view *shown, pane *area, ric_unit target);

void draw_screen(view *shown);

/* The scratch line, emptied. */
buffer *new_line(view *shown);

/* keys.c */

/* Whether the scene plays on by itself, which pass_time() then does for one step. */
bool is_running(const view *shown);
void pass_time(view *shown);

/* Returns false if the player quits. */
bool press_key(view *shown, int key_code);

#endif
