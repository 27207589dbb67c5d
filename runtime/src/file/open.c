#include "file/format.h"
#include "file/inspection.h"
#include "pack/alignment.h"
#include "pack/mem.h"
#include "pack/needs.h"

/* How many rows may be looked at by way of others, for each byte of the file. */
#define EFFORT_FOR_EACH_BYTE 256U

static ric_error check_header(const ric_file_header *header, size_t length)
{
    if (length < offsetof(ric_file_header, checksum)) {
        return RIC_ERROR_BAD_PACK;
    }
    if (header->magic != RIC_FILE_MAGIC) {
        return header->magic == RIC_FILE_MAGIC_REVERSED ? RIC_ERROR_PACK_FORMAT : RIC_ERROR_BAD_PACK;
    }
    if (header->format != RIC_TABLE_FORMAT) {
        return RIC_ERROR_PACK_FORMAT;
    }

    return length >= sizeof *header && header->checksum == ric_file_checksum(header, length) ? RIC_OK
                                                                                             : RIC_ERROR_BAD_PACK;
}

/* Returns false unless the tables fill the file exactly. */
static bool point_into(const ric_file_header *header, size_t length, ric_pack *pack)
{
    size_t at = sizeof *header;

    pack->fingerprint = ric_join_u64(header->fingerprint);
    pack->lengths = header->lengths;

    for (int kind = 0; kind < RIC_KIND_COUNT; kind++) {
        if (header->counts[kind] > (kind != RIC_KIND_NONE ? UINT16_MAX : 0U)) {
            return false;
        }

        pack->counts[kind] = (uint16_t)header->counts[kind];
    }

    for (int table = 0; table < RIC_TABLE_COUNT; table++) {
        uint64_t size = ric_size_in_file((ric_table)table, header->lengths[table]);
        if (size == 0 || size > length - at) {
            return false;
        }

        pack->tables[table] = (const char *)header + at;
        at += (size_t)size;
    }

    return at == length;
}

/* A world's memory is laid out by the features that its pack claims to need. */
static bool has_true_features(const ric_pack *pack)
{
    ric_feature_bits needed = ric_find_needs(pack);

    return RIC_LENGTH(pack, features) == 1 + sizeof needed.bytes &&
           memcmp(&RIC_ROWS(pack, features)[1], needed.bytes, sizeof needed.bytes) == 0;
}

static bool is_sound(const ric_pack *pack, size_t length)
{
    ric_inspection inspection = {pack, (uint64_t)length * EFFORT_FOR_EACH_BYTE};

    return ric_has_sound_columns(&inspection) && ric_has_sound_hit_layer(&inspection) &&
           ric_has_sound_world_layer(&inspection) && has_true_features(pack);
}

ric_error ric_pack_open(ric_pack *pack, const void *bytes, size_t length)
{
    if (pack == NULL || (bytes == NULL && length > 0)) {
        return RIC_ERROR_BAD_ARGUMENT;
    }
    if (!RIC_IS_ALIGNED(bytes, uint32_t)) {
        return RIC_ERROR_MISALIGNED;
    }

    ric_pack opened;
    ric_error error = check_header(bytes, length);

    if (error != RIC_OK) {
        return error;
    }
    if (!point_into(bytes, length, &opened) || !is_sound(&opened, length)) {
        return RIC_ERROR_BAD_PACK;
    }

    *pack = opened;
    return RIC_OK;
}
