#include "file/format.h"

#define ROW_SIZE(name, row, integer, length) sizeof(row),

uint64_t ric_size_in_file(ric_table table, uint32_t rows)
{
    static const uint16_t row_sizes[] = {RIC_TABLES(ROW_SIZE)};

    return ((uint64_t)rows * row_sizes[table] + 3) / 4 * 4;
}

/* Each round can be undone, so a change to any one word always shows. A save's CRC goes bit by bit, and would take
   longer than all the other checks together. */
uint32_t ric_file_checksum(const void *file, size_t length)
{
    const uint8_t *bytes = file;
    uint32_t sum = RIC_FILE_MAGIC;

    for (size_t at = offsetof(ric_file_header, fingerprint); at + 4 <= length; at += 4) {
        uint32_t word =
            bytes[at] | (uint32_t)bytes[at + 1] << 8 | (uint32_t)bytes[at + 2] << 16 | (uint32_t)bytes[at + 3] << 24;

        sum = ((sum << 13 | sum >> 19) ^ word) * 0x9e3779b1U;
    }

    return sum;
}
