/* What YAML does to text without saying so. */
#ifndef READ_TEXT_H
#define READ_TEXT_H

#include "diagnostics/diagnostics.h"
#include "read/node.h"

/* Text after `|` or `>` ends in a line break only because the file goes on to another line. */
symbol *ric_without_final_breaks(compiler *c, const symbol *text);

/* Warns of a `~` or a `Null` where text belongs, since it may have been meant as that text. */
void ric_check_null_text(compiler *c, const node *null);

typedef struct comment {
    const char *text; /* from its `#`, without the spaces at its end */
    size_t size;
    place at;
    bool adjoins; /* no blank line is between it and the scalar */
} comment;

enum {
    MOST_COMMENTS_BESIDE = 2
};

/* The comments that may have been meant as lines of a scalar: the one before it and the one after it. Returns how many
 * there are. */
size_t ric_comments_beside(compiler *c, const node *scalar, comment found[MOST_COMMENTS_BESIDE]);

#endif
