#include "base/arena.h"

#include "base/unwind.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_SIZE = 256 * 1024,
    ALIGNMENT = 8
};

/* Heads each allocation from the system. The list runs both ways so that realloc can move a block. */
typedef struct arena_block {
    struct arena_block *older;
    struct arena_block *newer;
} arena_block;

bool ric_arena_try(arena *memory, void (*work)(void *context), void *context)
{
    void *outer = memory->on_failure;
    bool has_ended = ric_call_with_landing(&memory->on_failure, work, context);

    memory->on_failure = outer;
    return has_ended;
}

void ric_arena_fail(arena *memory)
{
    ric_unwind(memory->on_failure);
}

static void link_block(arena *memory, arena_block *block)
{
    *block = (arena_block){.older = memory->blocks};

    if (memory->blocks != NULL) {
        memory->blocks->newer = block;
    }

    memory->blocks = block;
}

static void unlink_block(arena *memory, const arena_block *block)
{
    if (block->older != NULL) {
        block->older->newer = block->newer;
    }

    if (block->newer != NULL) {
        block->newer->older = block->older;
    } else {
        memory->blocks = block->older;
    }
}

void *ric_arena_resize(arena *memory, void *old, size_t size)
{
    arena_block *block = old != NULL ? (arena_block *)old - 1 : NULL;

    if (block != NULL) {
        unlink_block(memory, block);
    }

    if (size == 0) {
        free(block);
        return NULL;
    }

    arena_block *moved = size < SIZE_MAX / 2 ? realloc(block, sizeof *block + size) : NULL;

    if (moved == NULL) {
        if (block != NULL) {
            link_block(memory, block);
        }

        ric_arena_fail(memory);
    }

    link_block(memory, moved);
    return moved + 1;
}

/* Memory that is fresh from the system is zero already, and calloc knows when that is so. */
static void *zeroed_block(arena *memory, size_t size)
{
    arena_block *block = calloc(1, sizeof *block + size);

    if (block == NULL) {
        ric_arena_fail(memory);
    }

    link_block(memory, block);
    return block + 1;
}

void *ric_arena_take(arena *memory, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        ric_arena_fail(memory);
    }

    size_t needed = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;

    if (needed > CHUNK_SIZE / 8) {
        return zeroed_block(memory, needed);
    }

    if (memory->next == NULL || needed > memory->left) {
        memory->next = zeroed_block(memory, CHUNK_SIZE);
        memory->left = CHUNK_SIZE;
    }

    memory->next += needed;
    memory->left -= needed;
    return memory->next - needed;
}

void *ric_arena_grow(arena *memory, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed > SIZE_MAX / 4 / size) {
        ric_arena_fail(memory);
    }

    size_t larger = needed + needed / 2 + 8;
    void *moved = ric_arena_resize(memory, items, larger * size);

    *capacity = larger;
    return moved;
}

char *ric_arena_format_list(arena *memory, const char *format, va_list arguments)
{
    va_list again;

    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);

    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = ric_arena_take(memory, size, 1);

    (void)vsnprintf(text, size, format, arguments);
    return text;
}

char *ric_arena_format(arena *memory, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = ric_arena_format_list(memory, format, arguments);
    va_end(arguments);
    return text;
}

char *ric_arena_join(arena *memory, char separator, const char *const *pieces)
{
    size_t size = 0;

    for (size_t i = 0; pieces[i] != NULL; i++) {
        size += strlen(pieces[i]) + 1;
    }

    char *text = ric_arena_take(memory, size, 1);
    char *end = text;

    for (size_t i = 0; pieces[i] != NULL; i++) {
        size_t length = strlen(pieces[i]);

        memcpy(end, pieces[i], length);
        end += length;
        *end++ = (char)(pieces[i + 1] != NULL ? separator : '\0');
    }

    return text;
}

void ric_arena_free(arena *memory)
{
    while (memory->blocks != NULL) {
        arena_block *older = memory->blocks->older;

        free(memory->blocks);
        memory->blocks = older;
    }

    memory->next = NULL;
    memory->left = 0;
}
