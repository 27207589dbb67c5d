#include "cli/progress.h"

#include "cli/io/terminal.h"

#include <uv.h>

enum {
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
    va_list arguments;

    va_start(arguments, format);
    (void)fputs("\r\033[K", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fflush(stderr);
    va_end(arguments);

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
