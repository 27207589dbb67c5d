/* The linker's --wrap sends a call of malloc to __wrap_malloc, and one of __real_malloc to the true one. */
#include "famine.h"

#include "base/arena.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__real_ric_arena_take(arena *memory, size_t count, size_t size);

static size_t asked;
static size_t to_refuse;
static long held;

void start_famine(size_t refused)
{
    asked = 0;
    to_refuse = refused;
}

size_t allocations_asked(void)
{
    return asked;
}

long blocks_held(void)
{
    return held;
}

static bool is_refused(void)
{
    return ++asked == to_refuse;
}

void *__wrap_realloc(void *block, size_t size)
{
    void *moved = is_refused() ? NULL : __real_realloc(block, size);

    held += block == NULL && moved != NULL;
    return moved;
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *block = __wrap_malloc(count * size);

    return block != NULL ? memset(block, 0, count * size) : NULL;
}

char *__wrap_strdup(const char *text)
{
    char *copy = __wrap_malloc(strlen(text) + 1);

    return copy != NULL ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

void __wrap_free(void *block)
{
    held -= block != NULL;
    __real_free(block);
}

/* Few of these reach the system with small content, but with other content any of them might be the one that does. */
void *__wrap_ric_arena_take(arena *memory, size_t count, size_t size)
{
    if (is_refused()) {
        ric_arena_fail(memory);
    }

    return __real_ric_arena_take(memory, count, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
