#include "pack/words.h"
#include "ricasso/base.h"

#define ERROR_SENTENCE(name, word, text) text "\0"

const char *ric_error_text(ric_error error)
{
    const char *text = ric_nth_word(RIC_ERRORS(ERROR_SENTENCE), (unsigned)error);

    return *text != '\0' ? text : "unknown error";
}
