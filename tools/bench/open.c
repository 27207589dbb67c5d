/* Times ric_pack_open on a file from `ricasso build --binary`, beside a plain pass over the same bytes: its checksum.
 */
#include "cli/io/inputs.h"
#include "file/format.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 2000
};

static double microseconds_each(clock_t start)
{
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / ROUNDS;
}

static void measure(const buffer *file)
{
    clock_t start = clock();
    ric_pack pack;

    for (int i = 0; i < ROUNDS; i++) {
        ric_pack_open(&pack, file->items, file->count);
    }

    double opening = microseconds_each(start);

    start = clock();

    for (int i = 0; i < ROUNDS; i++) {
        ric_file_checksum(file->items, file->count);
    }

    printf("%zu bytes open in %.0f microseconds, which is %.1f times their checksum alone\n", file->count, opening,
           opening / microseconds_each(start));
}

int main(int argc, char **argv)
{
    arena memory = {0};
    buffer file = {.memory = &memory};
    ric_pack pack;

    if (argc != 2 || ric_read_file(argv[1], &file, SIZE_MAX) != 0) {
        (void)fprintf(stderr, "usage: open PATH/TO/NAME.ric\n");
        return 2;
    }

    ric_error error = ric_pack_open(&pack, file.items, file.count);

    if (error == RIC_OK) {
        measure(&file);
    } else {
        (void)fprintf(stderr, "%s: %s\n", argv[1], ric_error_text(error));
    }

    ric_arena_free(&memory);
    return error == RIC_OK ? 0 : 1;
}
