/* Every order that the player might give at a stop, by number. Whether one is legal is for ric_unit_check to say. */
#ifndef SOLVE_MENU_H
#define SOLVE_MENU_H

#include "analysis/solve/table.h"

/* One unit's technique. Its aims are none, then each unit, each area and each square, as far as it takes them. */
typedef struct dish {
    ric_unit unit;
    ric_id technique;
    uint32_t aim_count;
    uint32_t facing_count;
} dish;

typedef ARRAY(dish) menu;

void ric_write_menu(game_table *table, menu *dishes);

static inline uint32_t ric_orders_in(const dish *one)
{
    return one->aim_count * one->facing_count;
}

cue ric_order_in(const game_table *table, const dish *one, uint32_t index);

/* The number of the order that is aimed at a square, for a dish that takes them. */
uint32_t ric_order_at_square(const game_table *table, const dish *one, ric_square square);

/* Checks every order, so that any chance in whether it is legal has been rolled before the player chooses. */
void ric_settle_menu(game_table *table, menu *dishes);

#endif
