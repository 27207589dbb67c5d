#include "loose.h"

#include "../insist.h"

#include <string.h>

size_t row_size_of(ric_table table)
{
    /* Four rows need no padding. */
    return (size_t)ric_size_in_file(table, 4) / 4;
}

static void *copy_of(const void *bytes, size_t size)
{
    void *copy = malloc(size);

    insist(copy != NULL);
    return memcpy(copy, bytes, size);
}

loose_pack *loosen(const ric_pack *pack)
{
    loose_pack *loose = copy_of(&(loose_pack){.pack = *pack}, sizeof *loose);

    loose->pack.lengths = memcpy(loose->lengths, pack->lengths, sizeof loose->lengths);

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        loose->tables[i] = copy_of(pack->tables[i], pack->lengths[i] * row_size_of((ric_table)i));
        loose->pack.tables[i] = loose->tables[i];
    }

    return loose;
}

void free_loose_pack(loose_pack *loose)
{
    for (int i = 0; loose != NULL && i < RIC_TABLE_COUNT; i++) {
        free(loose->tables[i]);
    }

    free(loose);
}

loose_pack *open_loosely(const uint8_t *bytes, size_t size)
{
    if (size == 0) {
        return NULL;
    }

    ric_file_header *file = copy_of(bytes, size);
    ric_pack pack;

    if (size >= sizeof *file) {
        file->checksum = ric_file_checksum(file, size);
    }

    loose_pack *loose = ric_pack_open(&pack, file, size) == RIC_OK ? loosen(&pack) : NULL;

    free(file);
    return loose;
}

size_t write_loose_pack(const loose_pack *loose, uint8_t *bytes, size_t capacity)
{
    ric_file_header header = {
        .magic = RIC_FILE_MAGIC, .format = RIC_TABLE_FORMAT, .fingerprint.low = (uint32_t)loose->pack.fingerprint};
    size_t starts[RIC_TABLE_COUNT + 1] = {sizeof header};

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        header.lengths[i] = loose->lengths[i];
        starts[i + 1] = starts[i] + (size_t)ric_size_in_file((ric_table)i, loose->lengths[i]);
    }

    for (int i = 0; i < RIC_KIND_COUNT; i++) {
        header.counts[i] = loose->pack.counts[i];
    }

    if (starts[RIC_TABLE_COUNT] > capacity) {
        return 0;
    }

    memset(bytes, 0, starts[RIC_TABLE_COUNT]);
    memcpy(bytes, &header, sizeof header);

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        memcpy(bytes + starts[i], loose->tables[i], loose->lengths[i] * row_size_of((ric_table)i));
    }

    return starts[RIC_TABLE_COUNT];
}

void resize_table(loose_pack *loose, ric_table table, uint32_t rows)
{
    size_t row_size = row_size_of(table);
    unsigned char *resized = realloc(loose->tables[table], rows * row_size);

    insist(resized != NULL);

    for (size_t row = loose->lengths[table]; row < rows; row++) {
        memcpy(resized + row * row_size, resized + (row - 1) * row_size, row_size);
    }

    loose->lengths[table] = rows;
    loose->tables[table] = resized;
    loose->pack.tables[table] = resized;
}
