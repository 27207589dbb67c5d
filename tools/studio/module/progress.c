#include "progress.h"

/* The page reads the answer as it stands. */
IMPORTED(take_progress) void take_progress(void);

void start_progress(studio_call *call, uint64_t done, uint64_t total)
{
    ric_json_object(&call->json, NULL);
    ric_json_unsigned(&call->json, "done", done);
    ric_json_unsigned(&call->json, "of", total);
}

void finish_progress(studio_call *call)
{
    ric_json_end_object(&call->json);
    take_progress();
    ric_buffer_clear(call->out);
    call->json = (json_writer){.out = call->out};
}

void count_progress(studio_call *call, uint64_t done, uint64_t total)
{
    if (is_progress_due()) {
        start_progress(call, done, total);
        finish_progress(call);
    }
}
