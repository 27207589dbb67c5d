/* Turns records into bytes. A save is written twice, the first time only to measure and check it:

       while (ric_next_pass(&writer)) {
           ric_write_record(&writer, ...);
       }
*/
#ifndef RIC_SAVE_WRITER_H
#define RIC_SAVE_WRITER_H

#include "save/format.h"

/* The caller sets the first four, and zeroes the rest. */
typedef struct ric_writer {
    const ric_pack *pack;
    uint8_t *bytes;
    size_t capacity;
    size_t *total;

    size_t length;
    ric_id body; /* whose parts the wounds name */
    bool measured;
    ric_error error;

    /* A writer can hash what is so of the game instead, in one pass and with no bytes. */
    bool hashes;
    uint64_t hash;
} ric_writer;

/* Returns false once the save is complete, or has failed. */
bool ric_next_pass(ric_writer *writer);

/* `record` is the member of ric_record that the type's shape names. */
void ric_write_record(ric_writer *writer, ric_record_type type, const void *record);

void ric_write_fact(ric_writer *writer, ric_record_type type, uint32_t id, int32_t value, bool flag);

#endif
