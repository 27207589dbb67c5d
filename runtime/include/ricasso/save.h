/* Saved games: a world, or one fighter, as bytes that outlive changes to the content and to Ricasso.

       size_t length;
       ric_world_save(world, bytes, sizeof bytes, &length);
       ...
       ric_save save = {.bytes = bytes, .length = length};
       ric_load_report report;
       if (ric_world_load(&game_pack, world, size, &save, &report) == RIC_ERROR_MISSING_ID) {
           printf("this save needs '%s'\n", report.id);
       }

   The bytes are the same on every platform. Any bytes at all are safe to load, and a load that fails has written
   nothing but its report. No function keeps a pointer to a save. docs/saves.md has the format, and says what each kind
   of change to the content does to a saved game. */
#ifndef RICASSO_SAVE_H
#define RICASSO_SAVE_H

#include "ricasso/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Saving ---- */

/* Both set `length` to the bytes that the save takes, even if that is over `capacity` and the result is therefore
   RIC_ERROR_NO_ROOM. So null and 0 ask for the length. After an error the buffer is as it was. A fighter to which the
   game has given a negative health or fatigue is RIC_ERROR_BAD_ARGUMENT. */

/* A world can be saved before its first step and after any other, except RIC_STEP_MORE (RIC_ERROR_BUSY) and
   RIC_STEP_FAILED (RIC_ERROR_ENDED). Orders and requests that are waiting are saved with it. */
ric_error ric_world_save(const ric_world *world, void *bytes, size_t capacity, size_t *length);

ric_error ric_fighter_save(const ric_pack *pack, const ric_fighter *fighter, void *bytes, size_t capacity,
                           size_t *length);

/* A hash of all that a save would say of the game, for players in lockstep to compare between steps. It is the same on
   every platform, and after a save and a load or a snapshot and its restoring. The room that a world was given plays no
   part in it, and nor does the pack's fingerprint. It finds accidents, not cheating, and may change in any version. */
uint64_t ric_world_hash(const ric_world *world);

/* ---- Loading ---- */

typedef struct ric_save {
    const void *bytes; /* at any alignment, but outside the memory that is loaded into */
    size_t length;

    /* Goes on without a weapon, a wound, a timer or the like whose id the pack no longer has, instead of failing. A
       scene, creature, body, state or team is needed even so. */
    bool lenient;
} ric_save;

typedef struct ric_load_report {
    size_t size;      /* that the world or the fighter needs; set on success and with RIC_ERROR_NO_ROOM */
    uint32_t dropped; /* how many times a lenient load went on without something */

    /* The id behind RIC_ERROR_MISSING_ID, or else the last that was dropped. */
    ric_kind kind; /* RIC_KIND_PART_TAG stands for a part */
    uint64_t stable_id;
    char id[128]; /* as the content spelled it then: "left_hand", "moria/drums"; cut short if need be */
} ric_load_report;

/* Both replace whatever the `size` bytes held, which need not be a world or a fighter. `report` may be null. They fail
   with:

       RIC_ERROR_BAD_SAVE     the bytes are damaged, cut short, or no save of this sort
       RIC_ERROR_NEWER_SAVE   a later version of Ricasso saved something that this one does not know
       RIC_ERROR_MISSING_ID   the pack, or the scene or creature that had it, lacks something that the save needs
       RIC_ERROR_NO_ROOM      all is well but `size`; the report has the right one, so null and 0 ask for it

   With the same pack, the size that the saved world had is enough. Units keep their numbers. */
ric_error ric_world_load(const ric_pack *pack, ric_world *world, size_t size, const ric_save *save,
                         ric_load_report *report);

ric_error ric_fighter_load(const ric_pack *pack, ric_fighter *fighter, size_t size, const ric_save *save,
                           ric_load_report *report);

#ifdef __cplusplus
}
#endif

#endif
