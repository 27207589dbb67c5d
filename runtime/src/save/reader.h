/* Turns bytes into records, trusting none of them. In a record that it hands over, every id is one of the pack's, every
   unit is within the save's count, and every number is in its field's range. */
#ifndef RIC_SAVE_READER_H
#define RIC_SAVE_READER_H

#include "save/format.h"

/* An id as the save has it. The text is terminated, and is within the save. */
typedef struct ric_saved_id {
    ric_kind kind;
    uint64_t stable_id;
    const char *text;
} ric_saved_id;

typedef struct ric_reader {
    const ric_pack *pack;
    const uint8_t *at;
    const uint8_t *end;
    ric_load_report *report;
    bool lenient;
    uint32_t format;
    ric_error error; /* the first; no record follows it */

    ric_id scene;       /* whose units and areas the names are */
    ric_id body;        /* whose parts the wounds name */
    ric_unit last_unit; /* that a record may name */

    uint32_t type; /* the ric_record_type of `record` */
    ric_record record;
    ric_saved_id subject; /* of `record`, if it has one */
} ric_reader;

/* Checks the header and the checksum, and clears the report. The first record must be of the given type, and is read.
 */
void ric_open_save(ric_reader *reader, const ric_pack *pack, const ric_save *save, ric_load_report *report,
                   ric_record_type first);

/* Returns false at the end, or on an error. An id that the pack lacks is 0, if the load is lenient or the record is
   RIC_JUDGED_LATER. */
bool ric_read_record(ric_reader *reader);

/* Refuses the save for want of the id, or in a lenient load, counts it as dropped. */
void ric_report_loss(ric_reader *reader, const ric_saved_id *lost);

/* Refuses the save as damaged unless the condition holds. */
void ric_require(ric_reader *reader, bool condition);

#endif
