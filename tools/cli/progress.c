#include "cli/progress.h"

#include "cli/io/terminal.h"

#include <uv.h>

enum {
    LONGEST_LINE = 160,
    NANOSECONDS_BETWEEN_REPORTS = 100 * 1000 * 1000
};

progress start_progress(void)
{
    return (progress){.is_watched = ric_is_terminal(stderr), .last_time = uv_hrtime()};
}

bool is_progress_due(const progress *meter)
{
    return meter->is_watched && uv_hrtime() - meter->last_time >= NANOSECONDS_BETWEEN_REPORTS;
}

void show_progress(progress *meter, const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    /* In one write, so that a terminal never shows the line wiped. */
    (void)fprintf(stderr, "\r\033[K%s", line);
    (void)fflush(stderr);

    meter->has_shown = true;
    meter->last_time = uv_hrtime();
}

void end_progress(progress *meter)
{
    if (meter->has_shown) {
        (void)fputs("\r\033[K", stderr);
        (void)fflush(stderr);
    }

    meter->has_shown = false;
}
