/* How a phrase's key is spelled. Translations are filed under these keys, so no spelling may ever change. */
#ifndef RIC_PACK_PHRASE_KEY_H
#define RIC_PACK_PHRASE_KEY_H

#include "ricasso/phrase.h"

/* The key is "sort/id", or with an owner "sort/owner/id". One that is too long to fit ends in a hash of the whole. */
ric_phrase ric_keyed_phrase(const char *text, const char *sort, const char *owner, const char *id);

/* A line has no id, and its place among the effects shifts with every edit, so its key is a hash of its words. */
ric_phrase ric_line_phrase(const char *text);

/* The name that a scene gives one of its units. */
ric_phrase ric_placed_phrase(const ric_pack *pack, ric_id scene, ric_id unit_name, const char *text);

#endif
