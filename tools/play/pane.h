/* A rectangle of the screen that takes text. Content's text is only ever drawn through here, so that it stays text and
   never spills out, whatever the widths of its characters. */
#ifndef PLAY_PANE_H
#define PLAY_PANE_H

#include <curses.h>

typedef struct pane {
    int top;
    int left;
    int height;
    int width;
    int row; /* where the next text goes, within the pane; rows outside it are not drawn */
    int column;
    int indent; /* of lines that wrap */
} pane;

/* Friend and foe are blue and orange, which most color-blind people tell apart. */
typedef enum tone {
    TONE_FRIEND = 1,
    TONE_FOE,
    TONE_REACH,
    TONE_WARNING
} tone;

void start_tones(void);

int text_width(const char *text);

/* Cuts the text off at the pane's edge. */
void put_text(pane *area, attr_t style, const char *text);

/* Wraps the text between words, and ends the line. */
void put_paragraph(pane *area, attr_t style, const char *text);

/* Against the right edge, over whatever is there, and ends the line. */
void put_right(pane *area, attr_t style, const char *text);

/* A title in a rule across the pane. */
void put_heading(pane *area, const char *title);

void end_line(pane *area);

/* The first if the terminal can show it, or else the second. */
const char *fancy_or(const char *fancy, const char *plain);

#endif
