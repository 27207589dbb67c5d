#include "emit/binary.h"

#include "file/format.h"
#include "pack/table.h"

#include <string.h>

static void put_low_byte_first(char *to, uint32_t integer, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        to[i] = (char)(integer >> 8 * i);
    }
}

/* Adds `size` bytes that hold integers of one width. */
static void add_integers(buffer *out, const void *integers, size_t size, size_t width)
{
    size_t start = out->count;

    ric_buffer_bytes(out, integers, size);

    for (size_t i = 0; width > 1 && i < size / width; i++) {
        uint32_t integer =
            width == sizeof(uint16_t) ? ((const uint16_t *)integers)[i] : ((const uint32_t *)integers)[i];

        put_low_byte_first(out->items + start + i * width, integer, width);
    }
}

void ric_emit_binary(const ric_pack *pack, buffer *out)
{
    ric_file_header header = {.magic = RIC_FILE_MAGIC,
                              .format = RIC_TABLE_FORMAT,
                              .fingerprint = {(uint32_t)pack->fingerprint, (uint32_t)(pack->fingerprint >> 32)}};

    for (int i = 0; i < RIC_KIND_COUNT; i++) {
        header.counts[i] = pack->counts[i];
    }

    memcpy(header.lengths, pack->lengths, sizeof header.lengths);
    add_integers(out, &header, sizeof header, sizeof(uint32_t));

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        size_t size = pack->lengths[i] * ric_table_infos[i].row_size;

        add_integers(out, pack->tables[i], size, ric_table_infos[i].integer_size);
        ric_buffer_bytes(out, "\0\0\0", (size_t)ric_size_in_file((ric_table)i, pack->lengths[i]) - size);
    }

    put_low_byte_first(out->items + offsetof(ric_file_header, checksum), ric_file_checksum(out->items, out->count),
                       sizeof header.checksum);
}
