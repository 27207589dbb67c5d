/* What must hold between the rows of the catalogs, of bodies, and of the stances that are fitted to them. */
#include "file/inspection.h"
#include "hit/context.h"
#include "pack/catalog.h"

static bool is_sound_stable_row(const ric_pack *pack, const ric_stable_row *row)
{
    if (row->kind != RIC_KIND_NONE) {
        return row->id <= pack->counts[row->kind];
    }

    uint32_t body = row->id >> 16;

    return body <= pack->counts[RIC_KIND_BODY] && (row->id & UINT16_MAX) <= RIC_ROWS(pack, bodies)[body].parts.count;
}

static bool is_sound_catalog(const ric_pack *pack, ric_layer layer)
{
    const char *text = pack->tables[RIC_CATALOG_TABLE(layer, text)];
    const ric_stable_row *stable = pack->tables[RIC_CATALOG_TABLE(layer, stable)];
    uint32_t entries = 1;

    for (int kind = 1; kind < RIC_KIND_COUNT; kind++) {
        entries += kind != RIC_KIND_PART_TAG && ric_layer_of((ric_kind)kind) == layer ? pack->counts[kind] : 0U;
    }

    bool is_sound = text[0] == '\0' && text[pack->lengths[RIC_CATALOG_TABLE(layer, text)] - 1] == '\0' &&
                    pack->lengths[RIC_CATALOG_TABLE(layer, entries)] == entries &&
                    pack->lengths[RIC_CATALOG_TABLE(layer, stable)] - 1 == stable[0].id;

    for (uint32_t i = 1; is_sound && i <= stable[0].id; i++) {
        is_sound = is_sound_stable_row(pack, &stable[i]);
    }

    return is_sound;
}

/* A part comes after its parent, and within its parent's descendants. */
static bool is_sound_part(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    const ric_part_row *row = ric_part_row_of(pack, body, part);

    return row->tag != 0 && row->parent < part && row->last >= part && row->last <= body->parts.count &&
           (row->parent == 0 || row->last <= ric_part_row_of(pack, body, row->parent)->last) &&
           ric_rows_fit(body->traits, row->traits + 1U, RIC_LENGTH(pack, traits)) &&
           (body->details == 0 || ric_rows_fit(body->details, row->traits + 1U, RIC_LENGTH(pack, hit_details)));
}

/* A body takes the stances of its base, and so needs all of its parts. Bases that went in a circle would use up the
   effort. */
static bool has_sound_bases(ric_inspection *inspection, const ric_body_row *body)
{
    while (body->base != 0) {
        const ric_body_row *base = &RIC_ROWS(inspection->pack, bodies)[body->base];
        if (base->parts.count > body->parts.count || !ric_spend_effort(inspection, 1)) {
            return false;
        }

        body = base;
    }

    return true;
}

/* Both searches of draw.h rely on the totals' order, and on a window that holds all of its group's. */
static bool has_sound_groups(const ric_pack *pack, const ric_exposure_row *exposure, uint32_t total_count)
{
    const ric_group_row *groups = &RIC_ROWS(pack, groups)[exposure->groups.first];
    const uint32_t *weights = &RIC_ROWS(pack, weights)[exposure->weights];
    const uint32_t *totals = weights + exposure->groups.count;
    uint32_t end = 0;

    for (uint32_t i = 0; i < exposure->groups.count; i++) {
        const ric_group_row *group = &groups[i];

        if (group->first != end || group->end <= end || group->end > exposure->members.count || group->window > end ||
            group->end > group->window + RIC_GROUP_SIZE || group->window > total_count - RIC_GROUP_SIZE ||
            weights[i] == 0 || weights[i] != totals[group->end] - totals[end]) {
            return false;
        }

        end = group->end;
    }

    for (uint32_t i = 0; i < total_count; i++) {
        if (totals[i] > totals[i + 1]) {
            return false;
        }
    }

    return end == exposure->members.count;
}

static bool is_sound_exposure(ric_inspection *inspection, const ric_exposure_row *exposure)
{
    const ric_pack *pack = inspection->pack;
    uint32_t total_count = exposure->members.count > RIC_GROUP_SIZE ? exposure->members.count : RIC_GROUP_SIZE;

    return exposure->groups.count <= RIC_MAX_GROUPS && exposure->members.count <= RIC_MAX_PARTS &&
           ric_rows_fit(exposure->weights, exposure->groups.count + total_count + 1, RIC_LENGTH(pack, weights)) &&
           ric_spend_effort(inspection, total_count) && has_sound_groups(pack, exposure, total_count);
}

static bool has_members_within(ric_inspection *inspection, uint32_t exposure, uint32_t part_count)
{
    const ric_pack *pack = inspection->pack;
    ric_span span = RIC_ROWS(pack, exposures)[exposure].members;
    const uint16_t *members = &RIC_ROWS(pack, members)[span.first];

    for (uint32_t i = 0; i < span.count; i++) {
        uint32_t part = members[i] & ((1U << RIC_MEMBER_PART_BITS) - 1);

        if (part == 0 || part > part_count ||
            (uint32_t)members[i] >> RIC_MEMBER_PART_BITS >= RIC_LENGTH(pack, access)) {
            return false;
        }
    }

    /* A sampler has a slot for each part. */
    return span.count <= part_count && ric_spend_effort(inspection, span.count);
}

/* A stance of no body fits none, so its exposures are never read. */
static bool is_sound_stance(ric_inspection *inspection, const ric_stance_row *stance)
{
    uint32_t part_count = RIC_ROWS(inspection->pack, bodies)[stance->body].parts.count;

    for (int angle = 0; stance->body != 0 && angle < RIC_ANGLE_COUNT; angle++) {
        uint32_t exposure = stance->exposures[angle];
        bool is_checked = angle > 0 && exposure == stance->exposures[0];

        if (!is_checked && (exposure == 0 || !ric_rows_fit(exposure, 2, RIC_LENGTH(inspection->pack, exposures)) ||
                            !has_members_within(inspection, exposure, part_count) ||
                            !has_members_within(inspection, exposure + 1, part_count))) {
            return false;
        }
    }

    return true;
}

static bool is_sound_body(ric_inspection *inspection, uint32_t id)
{
    const ric_pack *pack = inspection->pack;
    const ric_body_row *body = &RIC_ROWS(pack, bodies)[id];
    bool is_sound = (id != 0) == (body->parts.count > 0) && body->parts.count <= RIC_MAX_PARTS &&
                    ric_rows_fit(body->part_entries, body->parts.count, RIC_LENGTH(pack, part_entries)) &&
                    ric_spend_effort(inspection, body->parts.count) && has_sound_bases(inspection, body);

    for (uint32_t part = 1; is_sound && part <= body->parts.count; part++) {
        is_sound = is_sound_part(pack, body, part);
    }

    for (uint32_t i = 0; is_sound && i < body->refits.count; i++) {
        const ric_refit_row *refit = &RIC_ROWS(pack, refits)[body->refits.first + i];

        is_sound = id != 0 && refit->fitted.body == id && refit->stance > (i > 0 ? refit[-1].stance : 0) &&
                   is_sound_stance(inspection, &refit->fitted);
    }

    return is_sound;
}

static bool has_sound_anatomy(ric_inspection *inspection)
{
    const ric_pack *pack = inspection->pack;

    /* No stance at all must fit no body. */
    bool is_sound = RIC_ROWS(pack, stances)[0].body == 0;

    for (uint32_t i = 1; is_sound && i < RIC_LENGTH(pack, exposures); i++) {
        is_sound = is_sound_exposure(inspection, &RIC_ROWS(pack, exposures)[i]);
    }

    for (uint32_t i = 0; is_sound && i < RIC_LENGTH(pack, bodies); i++) {
        is_sound = is_sound_body(inspection, i);
    }

    for (uint32_t i = 0; is_sound && i < RIC_LENGTH(pack, stances); i++) {
        is_sound = is_sound_stance(inspection, &RIC_ROWS(pack, stances)[i]);
    }

    return is_sound;
}

static bool has_sound_weapons(const ric_pack *pack)
{
    for (uint32_t i = 0; i < RIC_LENGTH(pack, weapons); i++) {
        const ric_weapon_row *weapon = &RIC_ROWS(pack, weapons)[i];

        if (weapon->min_damage > weapon->max_damage || weapon->max_damage > UINT16_MAX ||
            weapon->reach > RIC_ANY_RANGE) {
            return false;
        }
    }

    return true;
}

/* Each has a bonus added to it. */
static bool has_sound_protections(const ric_pack *pack)
{
    for (uint32_t i = 0; i < RIC_LENGTH(pack, protections); i++) {
        if (RIC_ROWS(pack, protections)[i].amount > INT32_MAX - INT16_MAX) {
            return false;
        }
    }

    return true;
}

/* A contest's chance is one of two weights that add up to 1. */
static bool has_sound_contests(const ric_pack *pack)
{
    for (uint32_t i = 0; i < RIC_LENGTH(pack, contests); i++) {
        if (RIC_ROWS(pack, contests)[i].inside > RIC_ONE || RIC_ROWS(pack, contests)[i].outside > RIC_ONE) {
            return false;
        }
    }

    return true;
}

/* Recoveries are added to a technique's beats to make a divisor, which must not wrap around to 0. */
static bool has_sound_pairings(const ric_pack *pack)
{
    for (uint32_t i = 0; i < RIC_LENGTH(pack, pairings); i++) {
        if (RIC_ROWS(pack, pairings)[i].recovery > INT16_MAX) {
            return false;
        }
    }

    return true;
}

bool ric_has_sound_hit_layer(ric_inspection *inspection)
{
    const ric_pack *pack = inspection->pack;

    return is_sound_catalog(pack, RIC_LAYER_HIT) && is_sound_catalog(pack, RIC_LAYER_WORLD) &&
           has_sound_anatomy(inspection) && has_sound_weapons(pack) && has_sound_protections(pack) &&
           has_sound_contests(pack) && has_sound_pairings(pack);
}
