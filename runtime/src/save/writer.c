#include "save/writer.h"

static void put_save_byte(ric_writer *writer, uint8_t byte)
{
    /* FNV-1a */
    writer->hash = (writer->hash ^ byte) * 0x100000001b3U;

    if (writer->measured) {
        writer->bytes[writer->length] = byte;
    }

    writer->length++;
}

static void put_save_word(ric_writer *writer, uint32_t word)
{
    for (int shift = 0; shift < 32; shift += 8) {
        put_save_byte(writer, (uint8_t)(word >> shift));
    }
}

static void put_save_number(ric_writer *writer, uint64_t number)
{
    for (; number >= 0x80; number >>= 7) {
        put_save_byte(writer, (uint8_t)(number | 0x80));
    }

    put_save_byte(writer, (uint8_t)number);
}

/* Loading goes by the stable id alone. The text is there to tell a person what is missing. */
static void put_save_id(ric_writer *writer, ric_kind kind, ric_id id)
{
    ric_part_info named = ric_part(writer->pack, writer->body, id);
    if (kind != RIC_KIND_PART_TAG) {
        named.stable_id = ric_stable_id(writer->pack, kind, id);
        named.id_text = ric_id_text(writer->pack, kind, id);
    }

    if (*named.id_text == '\0') {
        writer->error = RIC_ERROR_BAD_ID;
    }

    put_save_number(writer, named.stable_id);
    if (writer->hashes) {
        return;
    }

    do {
        put_save_byte(writer, (uint8_t)*named.id_text);
    } while (*named.id_text++ != '\0');
}

static uint64_t value_of_field(const ric_field *field, const void *record)
{
    const void *member = (const char *)record + field->offset;

    switch (field->size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)member;
    case sizeof(uint16_t):
        return *(const uint16_t *)member;
    case sizeof(uint32_t):
        return *(const uint32_t *)member;
    default:
        return *(const uint64_t *)member;
    }
}

void ric_write_record(ric_writer *writer, ric_record_type type, const void *record)
{
    put_save_number(writer, type);

    for (uint32_t tag = 1; tag < RIC_TAG_END; tag++) {
        const ric_field *field = ric_field_numbered(tag);
        uint64_t number = field->shape == ric_record_row_of(type)->shape ? value_of_field(field, record) : 0;
        if (number == 0) {
            continue;
        }

        /* Better to say so now than to write a save that will not load. */
        if (!ric_fits_field(field, number)) {
            writer->error = RIC_ERROR_BAD_ARGUMENT;
        }

        put_save_number(writer, tag);
        if (field->form <= RIC_FORM_SUBJECT) {
            put_save_id(writer, ric_kind_in_field(field, type), (ric_id)number);
        } else {
            put_save_number(writer, number);
        }
    }

    put_save_byte(writer, 0);
}

void ric_write_fact(ric_writer *writer, ric_record_type type, uint32_t id, int32_t value, bool flag)
{
    ric_saved_fact fact = {.value = value, .flag = flag, .id = (ric_id)id};

    ric_write_record(writer, type, &fact);
}

bool ric_next_pass(ric_writer *writer)
{
    size_t total = writer->length + RIC_SAVE_TRAILER;

    if (writer->measured) {
        put_save_word(writer, ric_save_checksum(writer->bytes, writer->length));
        return false;
    }

    if (writer->length > 0) {
        if (writer->total != NULL) {
            *writer->total = total;
        }
        if (writer->error == RIC_OK && (writer->bytes == NULL || total > writer->capacity)) {
            writer->error = RIC_ERROR_NO_ROOM;
        }

        writer->measured = writer->error == RIC_OK;
        writer->length = 0;
    }

    put_save_word(writer, RIC_SAVE_MAGIC);
    put_save_word(writer, RIC_SAVE_FORMAT);
    put_save_word(writer, (uint32_t)total);

    return writer->error == RIC_OK;
}
