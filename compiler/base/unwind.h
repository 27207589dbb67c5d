/* Leaves many calls at once, which is how work is cut short when memory runs out. */
#ifndef BASE_UNWIND_H
#define BASE_UNWIND_H

#include <stdbool.h>

/* Sets `*landing`, and calls work(context). Returns false if that ended in ric_unwind(*landing). */
bool ric_call_with_landing(void **landing, void (*work)(void *context), void *context);

_Noreturn void ric_unwind(void *landing);

#endif
