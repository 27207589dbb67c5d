#include "cli/print/job_summary.h"

#include "base/escape.h"

enum {
    MOST_ANNOTATIONS = 10,

    /* GitHub drops a step's whole summary if it passes 1 MiB, and other commands may add to this one. */
    LARGEST_SUMMARY = 512 * 1024
};

/* An indented line is code, in which nothing that content says is markup. */
static void write_summary_line(buffer *out, const diagnostic *one)
{
    ric_buffer_add(out, "    ");

    if (one->at.file != NULL) {
        ric_buffer_visible(out, one->at.file->path);
        ric_buffer_format(out, ":%u:%u: ", (unsigned)one->at.line, (unsigned)one->at.column);
    }

    ric_buffer_add(out, one->level == SEVERITY_ERROR ? "error: " : "warning: ");
    ric_buffer_visible(out, one->message);
    ric_buffer_format(out, " [%s]\n", one->code);

    if (one->hint != NULL) {
        ric_buffer_add(out, "        ");
        ric_buffer_visible(out, one->hint);
        ric_buffer_add(out, "\n");
    }
}

void write_job_summary(buffer *out, const compiler *c)
{
    const diagnostic_list *list = &c->diagnostics;
    size_t total = (size_t)list->errors + list->warnings;
    size_t written = 0;

    if (list->errors <= MOST_ANNOTATIONS && list->warnings <= MOST_ANNOTATIONS) {
        return;
    }

    ric_buffer_add(out, "\n### Ricasso found more than annotations can show\n\n");

    for (; written < list->kept.count && out->count < LARGEST_SUMMARY; written++) {
        write_summary_line(out, list->kept.items[written]);
    }

    if (written < total) {
        ric_buffer_format(out, "\nAnd %lu more.\n", (unsigned long)(total - written));
    }
}
