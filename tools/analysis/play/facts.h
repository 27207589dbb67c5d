/* An event as named facts. `run --format json` prints them and a test's expectations match them, so a line of the one
   can be pasted into the other. */
#ifndef PLAY_FACTS_H
#define PLAY_FACTS_H

#include "analysis/play/playback.h"
#include "base/json.h"

typedef enum fact_form {
    FACT_ABSENT,
    FACT_WORD,
    FACT_NUMBER,
    FACT_BOOLEAN,
    FACT_SQUARE,
    FACT_WORDS
} fact_form;

typedef struct fact {
    fact_form form;
    const char *word; /* it lives as long as the pack */
    int64_t number;   /* for FACT_WORDS, how many */
    ric_square square;
    const char *words[RIC_MAX_ARMOR];
} fact;

/* An empty word is absent, as is a meaning that has no word. */
fact ric_word_fact(const char *word);
fact ric_fact_from_words(const word_row *words, int32_t meaning);
fact ric_number_fact(int64_t number);

fact ric_event_fact(const ric_world *world, const ric_event *event, size_t index);

/* An id without its owner: "rescued" for the outcome "old_man_willow/rescued". */
const char *ric_own_id_text(const ric_pack *pack, ric_kind of, ric_id id);

/* Whether it is the `become` of a unit that goes by its creature. That event still calls it by the old one. */
bool ric_changes_name(const ric_world *world, const ric_event *event);

void ric_write_event_json(json_writer *json, const ric_world *world, const ric_event *event);

#endif
