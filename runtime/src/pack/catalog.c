/* Looks up ids, names and data. Kinds and keys are sorted, so each search is by halves. */
#include "pack/catalog.h"

#define CATALOG(pack, layer, name) ((const ric_row_of_hit_##name *)(pack)->tables[RIC_CATALOG_TABLE(layer, name)])

enum {
    KIND_IN_HIT = 0,
    KIND_IN_WORLD = 1,
    KIND_SORTED = 0,
    KIND_OWNED = 2
};

#define KIND_TRAITS(name, layer, order) KIND_IN_##layer | KIND_##order,
static const uint8_t kind_traits[RIC_KIND_COUNT] = {0, RIC_KINDS(KIND_TRAITS)};

ric_layer ric_layer_of(ric_kind kind)
{
    return (kind_traits[kind] & KIND_IN_WORLD) != 0 ? RIC_LAYER_WORLD : RIC_LAYER_HIT;
}

int ric_compare_text(const char *left, const char *right)
{
    while (*left != '\0' && *left == *right) {
        left++;
        right++;
    }

    return (unsigned char)*left - (unsigned char)*right;
}

ric_id ric_count(const ric_pack *pack, ric_kind kind)
{
    return (unsigned)kind < RIC_KIND_COUNT ? pack->counts[kind] : 0;
}

static bool has_id(const ric_pack *pack, ric_kind kind, ric_id id)
{
    return id != 0 && id <= ric_count(pack, kind);
}

/* Null for an id that the pack lacks, and for a part tag: tags have nothing but their text, and entries for them
   would take a tenth of a small pack. */
static const ric_entry_row *entry_of(const ric_pack *pack, ric_kind kind, ric_id id)
{
    if (!has_id(pack, kind, id) || kind == RIC_KIND_PART_TAG) {
        return NULL;
    }

    ric_layer layer = ric_layer_of(kind);
    uint32_t row = id;

    for (int earlier = 1; earlier < (int)kind; earlier++) {
        if (earlier != RIC_KIND_PART_TAG && ric_layer_of((ric_kind)earlier) == layer) {
            row += pack->counts[earlier];
        }
    }

    return &CATALOG(pack, layer, entries)[row];
}

const char *ric_id_text(const ric_pack *pack, ric_kind kind, ric_id id)
{
    if (!has_id(pack, kind, id)) {
        return "";
    }

    const ric_entry_row *entry = entry_of(pack, kind, id);
    return CATALOG(pack, ric_layer_of(kind), text) + (entry != NULL ? entry->id : RIC_ROWS(pack, part_tags)[id]);
}

ric_id ric_find(const ric_pack *pack, ric_kind kind, const char *text)
{
    uint32_t low = 1;
    uint32_t high = text != NULL ? ric_count(pack, kind) : 0;

    while (low <= high) {
        /* Ids that are in no order are tried one after another. */
        bool unsorted = (kind_traits[kind] & KIND_OWNED) != 0 || RIC_ROWS(pack, features)[0] == RIC_IDS_UNSORTED;
        uint32_t tried = unsorted ? low : (low + high) / 2;
        int order = ric_compare_text(text, ric_id_text(pack, kind, (ric_id)tried));

        if (order == 0) {
            return (ric_id)tried;
        }

        if (unsorted || order > 0) {
            low = tried + 1;
        } else {
            high = tried - 1;
        }
    }

    return 0;
}

const char *ric_details_name(const ric_pack *pack, ric_layer layer, uint32_t details, const char *fallback)
{
    ric_text name = CATALOG(pack, layer, details)[details].name;

    return name != 0 ? CATALOG(pack, layer, text) + name : fallback;
}

const char *ric_name(const ric_pack *pack, ric_kind kind, ric_id id)
{
    const ric_entry_row *entry = entry_of(pack, kind, id);
    const char *text = ric_id_text(pack, kind, id);

    for (const char *letter = text; *letter != '\0'; letter++) {
        text = *letter == '/' ? letter + 1 : text;
    }

    return entry != NULL ? ric_details_name(pack, ric_layer_of(kind), entry->details, text) : text;
}

ric_datum ric_details_datum(const ric_pack *pack, ric_layer layer, uint32_t details, const char *key)
{
    const char *text = CATALOG(pack, layer, text);
    ric_span left = CATALOG(pack, layer, details)[details].data;
    ric_datum datum = {false, false, 0, ""};

    while (key != NULL && left.count > 0 && !datum.found) {
        uint32_t half = left.count / 2;
        const ric_datum_row *row = &CATALOG(pack, layer, data)[left.first + half];
        int order = ric_compare_text(key, text + row->key);

        if (order == 0) {
            datum = (ric_datum){true, row->is_number != 0, (int64_t)ric_join_u64(row->number), text + row->text};
        } else if (order > 0) {
            left = (ric_span){left.first + half + 1, left.count - half - 1};
        } else {
            left.count = half;
        }
    }

    return datum;
}

ric_datum ric_data(const ric_pack *pack, ric_kind kind, ric_id id, const char *key)
{
    const ric_entry_row *entry = entry_of(pack, kind, id);

    if (entry == NULL) {
        return ric_details_datum(pack, RIC_LAYER_HIT, 0, key);
    }

    return ric_details_datum(pack, ric_layer_of(kind), entry->details, key);
}

uint64_t ric_stable_id(const ric_pack *pack, ric_kind kind, ric_id id)
{
    const ric_entry_row *entry = entry_of(pack, kind, id);

    return entry != NULL ? ric_join_u64(entry->stable_id) : 0;
}

uint32_t ric_search_stable(const ric_pack *pack, ric_layer layer, ric_kind kind, uint64_t stable_id)
{
    const ric_stable_row *rows = CATALOG(pack, layer, stable);
    uint32_t low = 1;
    uint32_t high = rows[0].id;

    while (low <= high) {
        uint32_t middle = low + (high - low) / 2;
        uint64_t found = ric_join_u64(rows[middle].stable_id);

        if (found == stable_id) {
            return rows[middle].kind == (uint32_t)kind ? rows[middle].id : 0;
        }

        if (found < stable_id) {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }

    return 0;
}

ric_id ric_find_stable(const ric_pack *pack, ric_kind kind, uint64_t stable_id)
{
    if (ric_count(pack, kind) == 0) {
        return 0;
    }

    return (ric_id)ric_search_stable(pack, ric_layer_of(kind), kind, stable_id);
}

ric_id ric_find_stable_in_scene(const ric_pack *pack, ric_id scene, ric_kind kind, uint64_t stable_id)
{
    ric_id renamed = 0;

    if (kind == RIC_KIND_UNIT_NAME || kind == RIC_KIND_AREA) {
        renamed =
            ric_find_stable(pack, kind, ric_stable_id_in_scene(ric_stable_id(pack, RIC_KIND_SCENE, scene), stable_id));
    }

    return renamed != 0 ? renamed : ric_find_stable(pack, kind, stable_id);
}
