#include "save/reader.h"

#include "pack/catalog.h"
#include "pack/mem.h"

/* A unit is nothing without these, so not even a lenient load goes on. */
static bool is_needed_kind(ric_kind kind)
{
    return kind == RIC_KIND_SCENE || kind == RIC_KIND_CREATURE || kind == RIC_KIND_BODY || kind == RIC_KIND_STATE ||
           kind == RIC_KIND_TEAM;
}

static void refuse_save(ric_reader *reader, ric_error error)
{
    if (reader->error == RIC_OK) {
        reader->error = error;
    }

    reader->at = reader->end;
}

void ric_require(ric_reader *reader, bool condition)
{
    if (!condition) {
        refuse_save(reader, RIC_ERROR_BAD_SAVE);
    }
}

/* After an error every byte is 0, which ends whatever is being read. */
static uint8_t take_save_byte(ric_reader *reader)
{
    ric_require(reader, reader->at < reader->end);

    return reader->error == RIC_OK ? *reader->at++ : 0;
}

static uint64_t take_save_number(ric_reader *reader)
{
    uint64_t number = 0;
    uint8_t byte = 0x80;

    for (uint64_t place = 1; byte >= 0x80; place <<= 7) {
        byte = take_save_byte(reader);
        ric_require(reader, place >> 63 == 0 || byte <= 1);
        number |= (byte & 0x7fU) * place;
    }

    return number;
}

/* A record's type or a field's tag. The checksum has passed, so one that is unknown is from a later version. */
static uint32_t take_save_tag(ric_reader *reader, uint32_t end)
{
    uint64_t tag = take_save_number(reader);
    if (tag >= end) {
        refuse_save(reader, RIC_ERROR_NEWER_SAVE);
        return 0;
    }

    return (uint32_t)tag;
}

/* The text will be shown to someone, so it is held to what an id can be written with. */
void ric_report_loss(ric_reader *reader, const ric_saved_id *lost)
{
    ric_load_report *report = reader->report;

    if (reader->error != RIC_OK || lost->text == NULL) {
        return;
    }

    report->kind = lost->kind;
    report->stable_id = lost->stable_id;

    memset(report->id, 0, sizeof report->id);
    for (size_t i = 0; i < sizeof report->id - 1 && lost->text[i] != '\0'; i++) {
        report->id[i] = (char)(lost->text[i] >= ' ' && lost->text[i] <= '~' ? lost->text[i] : '?');
    }

    if (reader->lenient &&
        !(is_needed_kind(lost->kind) && ric_find_stable(reader->pack, lost->kind, lost->stable_id) == 0)) {
        report->dropped++;
    } else {
        refuse_save(reader, RIC_ERROR_MISSING_ID);
    }
}

static ric_id take_save_id(ric_reader *reader, const ric_field *field, uint64_t stable_id)
{
    ric_saved_id named = {ric_kind_in_field(field, reader->type), stable_id, (const char *)reader->at};
    while (take_save_byte(reader) != '\0') {
    }

    ric_id id = named.kind == RIC_KIND_PART_TAG
                    ? ric_find_stable_part(reader->pack, reader->body, stable_id)
                    : ric_find_stable_in_scene(reader->pack, reader->scene, named.kind, stable_id);

    ric_require(reader, named.kind != RIC_KIND_NONE);
    if (field->form == RIC_FORM_SUBJECT) {
        reader->subject = named;
    }

    if (id == 0 && !(ric_record_row_of(reader->type)->traits & RIC_JUDGED_LATER)) {
        ric_report_loss(reader, &named);
    }

    return id;
}

static void store_in_field(const ric_field *field, ric_record *record, uint64_t number)
{
    void *member = (char *)record + field->offset;

    switch (field->size) {
    case sizeof(uint8_t):
        *(uint8_t *)member = (uint8_t)number;
        break;
    case sizeof(uint16_t):
        *(uint16_t *)member = (uint16_t)number;
        break;
    case sizeof(uint32_t):
        *(uint32_t *)member = (uint32_t)number;
        break;
    default:
        *(uint64_t *)member = number;
    }
}

static void take_save_field(ric_reader *reader, const ric_field *field)
{
    ric_require(reader, field->shape == ric_record_row_of(reader->type)->shape);

    uint64_t number = take_save_number(reader);
    if (field->form <= RIC_FORM_SUBJECT) {
        number = take_save_id(reader, field, number);
    }

    ric_require(reader, field->form == RIC_FORM_UNIT ? number <= reader->last_unit : ric_fits_field(field, number));
    if (reader->error == RIC_OK) {
        store_in_field(field, &reader->record, number);
    }
}

bool ric_read_record(ric_reader *reader)
{
    if (reader->at == reader->end) {
        return false;
    }

    memset(&reader->record, 0, sizeof reader->record);
    reader->subject.text = NULL;
    reader->type = take_save_tag(reader, RIC_RECORD_END);
    ric_require(reader, reader->type != RIC_RECORD_NONE);

    for (uint32_t last = 0, tag; (tag = take_save_tag(reader, RIC_TAG_END)) != 0; last = tag) {
        ric_require(reader, tag > last);
        take_save_field(reader, ric_field_numbered(tag));

        /* A blow names its body before the parts of it. */
        if (reader->type == RIC_RECORD_BLOW) {
            reader->body = reader->record.blow.body;
        }
    }

    if (reader->type == RIC_RECORD_FIGHTER) {
        reader->body = reader->record.fighter.body;
    }

    return reader->error == RIC_OK;
}

static uint32_t save_word_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static ric_error check_save_frame(const uint8_t *bytes, size_t length)
{
    if (bytes == NULL || length < RIC_SAVE_HEADER + RIC_SAVE_TRAILER || save_word_at(bytes) != RIC_SAVE_MAGIC ||
        save_word_at(bytes + 8) != length) {
        return RIC_ERROR_BAD_SAVE;
    }

    size_t checked = length - RIC_SAVE_TRAILER;
    uint32_t format = save_word_at(bytes + 4);
    if (format == 0 || save_word_at(bytes + checked) != ric_save_checksum(bytes, checked)) {
        return RIC_ERROR_BAD_SAVE;
    }

    return format > RIC_SAVE_FORMAT ? RIC_ERROR_NEWER_SAVE : RIC_OK;
}

void ric_open_save(ric_reader *reader, const ric_pack *pack, const ric_save *save, ric_load_report *report,
                   ric_record_type first)
{
    memset(report, 0, sizeof *report);
    memset(reader, 0, sizeof *reader);
    reader->error = pack != NULL && save != NULL ? check_save_frame(save->bytes, save->length) : RIC_ERROR_BAD_ARGUMENT;
    if (reader->error != RIC_OK) {
        return;
    }

    reader->pack = pack;
    reader->format = save_word_at((const uint8_t *)save->bytes + 4);
    reader->at = (const uint8_t *)save->bytes + RIC_SAVE_HEADER;
    reader->end = reader->at + (save->length - RIC_SAVE_HEADER - RIC_SAVE_TRAILER);
    reader->report = report;
    reader->lenient = save->lenient;

    /* Checked before the record is read, so that a save of the wrong sort is not blamed on a missing id. */
    ric_require(reader, reader->at < reader->end && *reader->at == first);
    ric_read_record(reader);
}
