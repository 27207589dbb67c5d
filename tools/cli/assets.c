#include "cli/assets.h"

#include <string.h>

const asset *find_asset(const char *path)
{
    for (const asset *file = assets; file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }

    return NULL;
}
