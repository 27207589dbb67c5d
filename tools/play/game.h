/* The game itself, which knows nothing of terminals. It reaches the world only through ricasso.h, as any game would;
   the compiler lends it memory and the narrator. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "analysis/play/captions.h"
#include "analysis/play/narrate.h"
#include "ricasso.h"

enum {
    LOG_LENGTH = 500
};

typedef struct log_entry {
    uint32_t beat;
    buffer sentence;
} log_entry;

/* Whom the player controls. With none of these, the team of the scene's first unit. */
typedef struct casting {
    ric_id team;
    ric_id unit_name;
    bool nobody;
} casting;

typedef struct game {
    arena *memory;
    const ric_pack *pack;
    uint64_t seed;
    casting cast;
    const char *save_path;
    const struct input_set *inputs; /* which no save may replace */
    struct reloader *watcher;

    ric_world *world;
    ric_step step;            /* the last one */
    ric_id alliance;          /* the player's */
    ric_id team;              /* likewise */
    bool leads_team;          /* the player controls all of it, and so whomever it summons */
    ric_unit followed;        /* by the map, while no one waits for an order */
    ARRAY(ric_unit) released; /* to their behaviors, until this beat or turn is over */
    ARRAY(ric_unit) summoned; /* in the steps that are being taken */

    narrator teller;
    log_entry log[LOG_LENGTH]; /* a ring */
    size_t log_count;          /* of all entries ever made */
    buffer notice;             /* the answer to the player's last key */
} game;

/* Starts a scene, which takes over from the one in play if there is one. If it fails, the notice says why. */
bool start_scene(game *play, ric_id scene);

/* Plays on to the end of the beat or the turn, or until the player is needed. */
void advance(game *play);

/* The unit that waits for an order, or 0. */
ric_unit acting_unit(const game *play);

/* In a team's turn, makes the next or the previous of those who may go the acting unit. */
void switch_unit(game *play, bool forward);

bool is_over(const game *play);

/* Gives the acting unit an order. If it is refused, the notice says why. */
bool give_order(game *play, const ric_order *order);

/* Lets the acting unit's behavior choose, this once. */
void release_unit(game *play);

/* Takes the released units back, or lets them go again. */
void control_released(game *play, bool controlled);

/* Both leave a notice. A load that fails leaves the game as it was. */
void save_game(game *play);
bool load_game(game *play);

/* Goes on with the same world on another pack, and leaves a notice. If it cannot, the game is as it was. */
bool move_to_pack(game *play, const ric_pack *pack);

void notify(game *play, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes a new world in place of the one in play. */
void replace_world(game *play, ric_world *world);

/* "Victory: rescued", or what else stopped the scene. */
void describe_ending(buffer *out, const game *play);

#endif
