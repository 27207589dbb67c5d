/* Writes fixtures/fort.pattern as YAML, with random edits. In the pattern:

       $name   may be renamed, or removed along with each line that has it
       %name   is the same in another scene or creature, which either follows suit or keeps the old name
       ^       is where a renamed definition may get its `was`
       *       starts a line that may change places with those beside it
       @       is a new name, on a line that is written only when it is inserted; # is then a new number */
#ifndef RICASSO_TESTS_EDITS_H
#define RICASSO_TESTS_EDITS_H

#include "ricasso.h"

typedef enum fate {
    FATE_KEPT,
    FATE_RENAMED,
    FATE_RENAMED_WITH_WAS, /* if its kind has one */
    FATE_REMOVED
} fate;

enum {
    MOST_NAMES = 64
};

typedef struct edits {
    char names[MOST_NAMES][16];
    fate fates[MOST_NAMES];
    size_t name_count;
    bool others_keep_names;
    bool inserts;
    bool shuffles;
    ric_rng rng;
} edits;

/* With none to begin with. */
edits no_edits(const char *pattern);
edits random_edits(const char *pattern, uint64_t seed);

const char *write_edited(const char *pattern, edits *made);

/* What an id of the unedited content, such as "fort/hail", is called after the edits. Null if it is removed. The
   text lasts until the next call. */
const char *edited_id(const edits *made, const char *id);

#endif
