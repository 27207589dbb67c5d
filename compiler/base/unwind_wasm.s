# The two functions that unwind.c needs on wasm32-wasi. Assemble with -mexception-handling.

    .globaltype __stack_pointer, i32
    .tagtype ric_unwinding i32
ric_unwinding:

# void *ric_wasm_catch(void (*work)(void *context), void *context)
    .section .text.ric_wasm_catch,"",@
    .globl ric_wasm_catch
ric_wasm_catch:
    .functype ric_wasm_catch (i32, i32) -> (i32)
    .local i32, i32                 # 2: the stack pointer on entry; 3: what was thrown
    global.get __stack_pointer
    local.set 2
    try
        local.get 1
        local.get 0
        call_indirect (i32) -> ()
    catch ric_unwinding
        local.set 3

        # The calls that were cut short did not give back their frames of C's stack.
        local.get 2
        global.set __stack_pointer
    end_try
    local.get 3
    end_function

# void ric_wasm_throw(void *thrown)
    .section .text.ric_wasm_throw,"",@
    .globl ric_wasm_throw
ric_wasm_throw:
    .functype ric_wasm_throw (i32) -> ()
    local.get 0
    throw ric_unwinding
    unreachable
    end_function
