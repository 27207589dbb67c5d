/* How content, tests and JSON spell the runtime's constants. Each list is in the order of its enum and ends with null.
   Most leave out the enum's "none", and so start from 1. */
#ifndef PLAY_WORDS_H
#define PLAY_WORDS_H

extern const char *const event_type_words[]; /* from "none", and on through the events of playback.h */
extern const char *const compass_words[];    /* from 1 */
extern const char *const strike_arc_words[]; /* from 1 */
extern const char *const strike_end_words[]; /* from 1 */
extern const char *const verdict_words[];    /* from 1 */
extern const char *const harm_words[];
extern const char *const part_state_words[];
extern const char *const reason_words[]; /* from 1: a ric_error */

#endif
