/* Every text of a pack that a player can see. The runtime spells the keys, so they are those that a game asks for. */
#ifndef ANALYSIS_TRANSLATION_MESSAGES_H
#define ANALYSIS_TRANSLATION_MESSAGES_H

#include "compiler.h"
#include "ricasso/phrase.h"

typedef struct message {
    const char *key;
    const char *text;
    bool is_id;          /* it has no `name`, so its id stands for one */
    ARRAY(place) places; /* at least one */
} message;

typedef ARRAY(message) message_list;

/* By kind and then by id, with a definition's other texts after its name. No key comes twice. */
message_list ric_list_messages(compiler *c);

/* The first that gettext cannot hold, or null. */
const message *ric_untranslatable_message(const message_list *messages);

/* As a gettext template. It has no date, so the same content gives the same bytes. */
void ric_write_template(buffer *out, const message_list *messages);

#endif
