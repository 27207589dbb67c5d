/* All of a compilation's memory, freed at once. Allocation never returns null, so that no caller has to check: work
   that allocates runs within ric_arena_try(), and is cut short there when memory runs out. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#if defined(__GNUC__) && defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(gnu_printf, format_index, first_index)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#else
#define PRINTF_LIKE(format_index, first_index)
#endif

typedef struct arena {
    struct arena_block *blocks;
    char *next;
    size_t left;
    void *on_failure; /* the landing of the innermost ric_arena_try() */
} arena;

/* Calls work(context), and returns false if memory ran out before it ended. All that the arena held is then still
   there. Calls may nest: one that holds something outside the arena releases it, and then calls ric_arena_fail(). */
bool ric_arena_try(arena *memory, void (*work)(void *context), void *context);

/* Zeroed memory. */
void *ric_arena_take(arena *memory, size_t count, size_t size);
#define NEW(memory, type) ((type *)ric_arena_take(memory, 1, sizeof(type)))
#define NEW_ARRAY(memory, type, count) ((type *)ric_arena_take(memory, count, sizeof(type)))

/* As realloc, for memory that came from this function. New bytes are not zeroed, and a size of 0 frees. */
void *ric_arena_resize(arena *memory, void *old, size_t size);

char *ric_arena_format(arena *memory, const char *format, ...) PRINTF_LIKE(2, 3);
char *ric_arena_format_list(arena *memory, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The pieces with a separator between them: JOIN(memory, '_', "left", "hand"). It is far cheaper than a format. */
char *ric_arena_join(arena *memory, char separator, const char *const *pieces);
#define JOIN(memory, separator, ...) ric_arena_join(memory, separator, (const char *const[]){__VA_ARGS__, NULL})

_Noreturn void ric_arena_fail(arena *memory);
void ric_arena_free(arena *memory);

/* An array that grows: `ARRAY(place) places = {0}; PUSH(memory, &places, here);`. Pushing may move the items. */
#define ARRAY(type)      \
    struct {             \
        type *items;     \
        size_t count;    \
        size_t capacity; \
    }

#define RESERVE(memory, array, extra)                                                                         \
    ((array)->items = ric_arena_reserve(memory, (array)->items, &(array)->capacity, (array)->count + (extra), \
                                        sizeof *(array)->items))

#define PUSH(memory, array, item) (RESERVE(memory, array, 1), (array)->items[(array)->count++] = (item))

void *ric_arena_grow(arena *memory, void *items, size_t *capacity, size_t needed, size_t size);

static inline void *ric_arena_reserve(arena *memory, void *items, size_t *capacity, size_t needed, size_t size)
{
    return needed <= *capacity && items != NULL ? items : ric_arena_grow(memory, items, capacity, needed, size);
}

#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
