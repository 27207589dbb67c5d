/* How content, tests and JSON spell the runtime's constants. Each list is in the order of its enum and ends with null.
   Most leave out the enum's "none", and so start from 1. */
#ifndef KEYS_EVENT_WORDS_H
#define KEYS_EVENT_WORDS_H

extern const char *const ric_event_type_words[]; /* from "none", and on through the events of event_facts.h */
extern const char *const ric_compass_words[];    /* from 1 */
extern const char *const ric_strike_arc_words[]; /* from 1 */
extern const char *const ric_strike_end_words[]; /* from 1 */
extern const char *const ric_verdict_words[];    /* from 1 */
extern const char *const ric_harm_words[];
extern const char *const ric_part_state_words[];
extern const char *const ric_reason_words[]; /* from 1: a ric_error */

#endif
