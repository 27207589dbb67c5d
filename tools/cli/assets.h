/* The files under cli/assets/, which the build embeds in the command. */
#ifndef RICASSO_CLI_ASSETS_H
#define RICASSO_CLI_ASSETS_H

#include <stddef.h>

typedef struct asset {
    const char *path; /* Relative to cli/assets/. */
    const char *text; /* Followed by a zero byte that `size` does not count. */
    size_t size;
} asset;

/* Sorted by path, and ended by a row whose path is NULL. */
extern const asset assets[];

/* Returns NULL if there is no such file. */
const asset *find_asset(const char *path);

#endif
