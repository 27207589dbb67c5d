/* The texts that players see, each with a key to look its translation up by. `ricasso strings` lists the same pairs as
   a gettext template. Keys are made when they are asked for, so a pack holds nothing for them. */
#ifndef RICASSO_PHRASE_H
#define RICASSO_PHRASE_H

#include "ricasso/world.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RIC_PHRASE_KEY_SIZE 96

/* Both members are "" for something that does not exist, or has no text. */
typedef struct ric_phrase {
    const char *text;              /* gettext's msgid; it lives as long as the pack */
    char key[RIC_PHRASE_KEY_SIZE]; /* its msgctxt, such as "weapon/dagger", in ASCII and terminated */
} ric_phrase;

/* The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
ric_phrase ric_name_phrase(const ric_pack *pack, ric_kind kind, ric_id id);
ric_phrase ric_part_phrase(const ric_pack *pack, ric_id body, ric_id part);
ric_phrase ric_reason_phrase(const ric_pack *pack, ric_id pairing);
ric_phrase ric_unit_phrase(const ric_world *world, ric_unit unit);
ric_phrase ric_event_phrase(const ric_pack *pack, const ric_event *event);

#ifdef __cplusplus
}
#endif

#endif
