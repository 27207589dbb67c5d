/* One line that says how far a long job has got. Only a terminal is shown it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "base/arena.h"

#include <stdint.h>

typedef struct progress {
    bool is_watched;
    bool has_shown;
    uint64_t last_time;
} progress;

progress start_progress(void);
bool is_progress_due(const progress *meter);
void show_progress(progress *meter, const char *format, ...) PRINTF_LIKE(2, 3);

/* Wipes the line. */
void end_progress(progress *meter);

#endif
