#include "base/unwind.h"

#include <stddef.h>

#ifdef __wasi__

/* WASI has no setjmp, and the one that clang can simulate calls malloc without checking the result. These two, in
   unwind_wasm.s, use WebAssembly's own exceptions. The first returns what was thrown, or null. */
void *ric_wasm_catch(void (*work)(void *context), void *context);
_Noreturn void ric_wasm_throw(void *thrown);

bool ric_call_with_landing(void **landing, void (*work)(void *context), void *context)
{
    char here = 0;

    *landing = &here;

    void *thrown = ric_wasm_catch(work, context);

    if (thrown != NULL && thrown != &here) {
        ric_wasm_throw(thrown);
    }

    return thrown == NULL;
}

void ric_unwind(void *landing)
{
    ric_wasm_throw(landing);
}

#else

#include <setjmp.h>

bool ric_call_with_landing(void **landing, void (*work)(void *context), void *context)
{
    jmp_buf here;

    if (setjmp(here) != 0) {
        return false;
    }

    *landing = &here;
    work(context);
    return true;
}

void ric_unwind(void *landing)
{
    longjmp(*(jmp_buf *)landing, 1);
}

#endif
