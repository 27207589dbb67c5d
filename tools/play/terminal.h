/* Takes the terminal over for a game, and gives it back however the game ends. */
#ifndef PLAY_TERMINAL_H
#define PLAY_TERMINAL_H

#include "game.h"

/* Plays until the player quits, showing each beat for `pace` milliseconds. A signal that ends programs still does, once
   the terminal is restored. Returns false, with a notice, if there is no terminal to play on. */
bool play_in_terminal(game *play, int pace);

/* For a way out that skips the above. */
void restore_terminal(void);

#endif
