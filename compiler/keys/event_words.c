#include "keys/event_words.h"

#include "base/arena.h"
#include "keys/event_facts.h"

#define EVENT_WORD(constant, name) name,
const char *const ric_event_type_words[] = {RIC_EVENT_TYPES(EVENT_WORD) "timeout", "error", NULL};

const char *const ric_compass_words[] = {"north",     "northeast", "east",      "southeast", "south",
                                         "southwest", "west",      "northwest", NULL};
const char *const ric_strike_arc_words[] = {"front", "flank", "deep_flank", "backstab", NULL};
const char *const ric_strike_end_words[] = {"hit", "blocked", "no_target", "missed", NULL};
const char *const ric_verdict_words[] = {"victory", "defeat", "draw", NULL};
const char *const ric_harm_words[] = {"none", "wounded", "disabled", "severed", NULL};
const char *const ric_part_state_words[] = {"sound", "disabled", "missing", NULL};

const char *const ric_reason_words[] = {"bad_id",        "bad_argument", "wrong_body",
                                        "no_room",       "down",         "needs_part",
                                        "cannot_hold",   "forbidden",    "tired",
                                        "bad_unit",      "bad_square",   "busy",
                                        "ended",         "queue_full",   "too_many_statuses",
                                        "endless_chain", "offstage",     "cannot_act",
                                        "not_known",     "requirement",  "prevented",
                                        "no_target",     "wrong_target", "out_of_range",
                                        "out_of_sight",  "cannot_move",  NULL};

_Static_assert(LENGTH_OF(ric_reason_words) > RIC_ERROR_CANNOT_MOVE, "each error that a scene can give needs a word");
