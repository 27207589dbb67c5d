/* errands starve|feed FILE... */
#include "runner.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool add_file(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        return false;
    }

    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? add_errand_source((size_t)size) : NULL;
    bool is_read = bytes != NULL && fread(bytes, 1, (size_t)size, file) == (size_t)size;

    return fclose(file) == 0 && is_read;
}

int main(int count, char **arguments)
{
    for (int i = 2; i < count; i++) {
        if (!add_file(arguments[i])) {
            perror(arguments[i]);
            return EXIT_FAILURE;
        }
    }

    if (count <= 2) {
        return EXIT_FAILURE;
    }

    size_t stride = strcmp(arguments[1], "starve") == 0 ? 1 : 0;

    return fputs(run_errands(stride), stdout) >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
