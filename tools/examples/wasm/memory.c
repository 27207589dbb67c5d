/* All that the runtime asks of a C library. With Emscripten or WASI, leave this file out. */
#include <stddef.h>

void *memmove(void *to, const void *from, size_t size)
{
    unsigned char *target = to;
    const unsigned char *source = from;

    for (size_t i = 0; i < size; i++) {
        size_t at = target < source ? i : size - 1 - i;

        target[at] = source[at];
    }

    return to;
}

void *memcpy(void *to, const void *from, size_t size)
{
    return memmove(to, from, size);
}

void *memset(void *to, int byte, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        ((unsigned char *)to)[i] = (unsigned char)byte;
    }

    return to;
}

int memcmp(const void *left, const void *right, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        int difference = ((const unsigned char *)left)[i] - ((const unsigned char *)right)[i];

        if (difference != 0) {
            return difference;
        }
    }

    return 0;
}
