/* A pack whose tables each have a block of their own, so that the sanitizer sees a read that strays from one into the
   next, and so that a table can change its length. */
#ifndef FUZZ_PACK_LOOSE_H
#define FUZZ_PACK_LOOSE_H

#include "file/format.h"

/* `pack` points into the rest, so it cannot be moved. */
typedef struct loose_pack {
    ric_pack pack;
    uint32_t lengths[RIC_TABLE_COUNT];
    unsigned char *tables[RIC_TABLE_COUNT];
} loose_pack;

loose_pack *loosen(const ric_pack *pack);
void free_loose_pack(loose_pack *loose);

/* Null unless the bytes open, once their checksum has been put right. */
loose_pack *open_loosely(const uint8_t *bytes, size_t size);

/* Returns the size of its file, which has no checksum; or 0, having written nothing, if that is too large. */
size_t write_loose_pack(const loose_pack *loose, uint8_t *bytes, size_t capacity);

size_t row_size_of(ric_table table);

/* New rows are copies of the last. */
void resize_table(loose_pack *loose, ric_table table, uint32_t rows);

#endif
