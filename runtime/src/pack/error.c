#include "ricasso/base.h"

/* One string holds every sentence, because an array of pointers would be writable data in a shared library. */
#define ERROR_SENTENCE(name, text) text "\0"

const char *ric_error_text(ric_error error)
{
    const char *text = RIC_ERRORS(ERROR_SENTENCE);

    for (unsigned skipped = 0; skipped < (unsigned)error && *text != '\0'; text++) {
        if (text[1] == '\0') {
            skipped++;
            text++;
        }
    }

    return *text != '\0' ? text : "unknown error";
}
