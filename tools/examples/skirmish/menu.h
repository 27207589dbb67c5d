/* The orders that a unit could take, each with its forecast. */
#ifndef SKIRMISH_MENU_H
#define SKIRMISH_MENU_H

#include "game.h"

#define MOST_CHOICES 32

typedef struct menu {
    int count;
    int best; /* the one that should do the most harm, or else end nearest its target */
    ric_order orders[MOST_CHOICES];
} menu;

/* Prints a numbered line for each order. The first is to wait. */
menu offer_orders(ric_world *world, ric_unit unit);

#endif
