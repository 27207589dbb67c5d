/* A pack as a file: this header, and then each table in the order of pack/tables.h, padded with zeros to a multiple of
   four bytes. Every integer has its low byte first. */
#ifndef RIC_FILE_FORMAT_H
#define RIC_FILE_FORMAT_H

#include "pack/tables.h"

/* The bytes "RICP", as a little-endian and as a big-endian processor reads them. */
#define RIC_FILE_MAGIC 0x50434952u
#define RIC_FILE_MAGIC_REVERSED 0x52494350u

/* The first two members stay where they are in every version. */
typedef struct ric_file_header {
    uint32_t magic;
    uint32_t format;   /* RIC_TABLE_FORMAT */
    uint32_t checksum; /* of all that follows it */
    ric_split_u64 fingerprint;
    uint32_t counts[RIC_KIND_COUNT];
    uint32_t lengths[RIC_TABLE_COUNT]; /* in rows */
} ric_file_header;

/* The bytes that so many rows of a table take in a file. */
uint64_t ric_size_in_file(ric_table table, uint32_t rows);

/* What the header of a file of this length should hold as its checksum. It finds accidents, not forgeries. */
uint32_t ric_file_checksum(const void *file, size_t length);

#endif
