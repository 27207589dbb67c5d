/* How a long call says how far it has got: {"done", "of"}, and perhaps a "partial" answer. The page stops one by ending
   its worker. */
#ifndef STUDIO_PROGRESS_H
#define STUDIO_PROGRESS_H

#include "call.h"

/* Whether the page is ready to hear again. */
IMPORTED(is_progress_due) bool is_progress_due(void);

/* Between these two, the caller can add members. They leave the call's answer empty. */
void start_progress(studio_call *call, uint64_t done, uint64_t total);
void finish_progress(studio_call *call);

/* Both at once, if it is due. */
void count_progress(studio_call *call, uint64_t done, uint64_t total);

#endif
