/* A list of texts as one string, with a zero after each. An array of pointers would be writable data in a shared
   library. */
#ifndef RIC_PACK_WORDS_H
#define RIC_PACK_WORDS_H

/* Past the last, it is "". */
static inline const char *ric_nth_word(const char *words, unsigned index)
{
    for (; index > 0 && *words != '\0'; words++) {
        if (words[1] == '\0') {
            index--;
            words++;
        }
    }

    return words;
}

#endif
