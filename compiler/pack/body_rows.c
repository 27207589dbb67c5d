#include "pack/body_rows.h"

#include "pack/catalog_rows.h"
#include "pack/columns.h"
#include "pack/exposure_rows.h"
#include "pack/stable_ids.h"

#include <string.h>

static uint32_t trait_flags(const part_plan *plan)
{
    const value *vital = FIELD(plan->written, part, vital);
    uint32_t flags = plan->limb;

    if (vital != NULL && vital->form->type == KEY_WORD) {
        flags |= RIC_TRAIT_VITAL | RIC_TRAIT_LAST_COPY;
    }

    flags |= integer_of(vital) != 0 ? RIC_TRAIT_VITAL : 0;
    flags |= integer_of(FIELD(plan->written, part, severable)) != 0 ? RIC_TRAIT_SEVERABLE : 0;
    flags |= integer_of(FIELD(plan->written, part, minor)) != 0 ? RIC_TRAIT_MINOR : 0;
    flags |= is_side_on(plan->faces) ? RIC_TRAIT_SIDE_ON : 0;

    for (const part_plan *child = plan->first_child; child != NULL; child = child->next_sibling) {
        flags |= FIELD(child->written, part, inside) != NULL ? RIC_TRAIT_HAS_ORGANS : 0;
    }

    return flags;
}

/* Fills `traits_of` by plan. */
static void pack_traits(compiler *c, const anatomy *shape, uint16_t *traits_of, ric_body_row *body)
{
    ric_traits_row *rows = NEW_ARRAY(c->memory, ric_traits_row, shape->plan_count);
    ric_details_row *details = NEW_ARRAY(c->memory, ric_details_row, shape->plan_count);
    bool has_details = false;
    uint16_t count = 0;

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const part_plan *plan = shape->parts[i].plan;
        uint16_t same = 0;

        if (plan->copies[0] != i) {
            continue;
        }

        details[count] = ric_details_of(c, plan->written);
        has_details |= details[count].name != 0 || details[count].data.count > 0;
        rows[count] = (ric_traits_row){
            .flags = trait_flags(plan) | ric_pack_scalar(c, FIELD(plan->written, part, capacity)) << RIC_CAPACITY_SHIFT,
            .inside = ric_pack_scalar(c, FIELD(plan->written, part, inside)),
        };

        while (memcmp(&rows[same], &rows[count], sizeof *rows) != 0 ||
               memcmp(&details[same], &details[count], sizeof *details) != 0) {
            same++;
        }

        traits_of[plan - shape->plans] = same;
        count = (uint16_t)(count + (same == count));
    }

    body->traits = ric_table_store(c, RIC_TABLE_traits, rows, count).first;
    body->details = has_details ? ric_table_store(c, RIC_TABLE_hit_details, details, count).first : 0;
}

static void pack_parts(compiler *c, const anatomy *shape, ric_body_row *body)
{
    uint16_t traits_of[RIC_MAX_PARTS];
    ric_part_row rows[RIC_MAX_PARTS];

    pack_traits(c, shape, traits_of, body);

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const body_part *one = &shape->parts[i];
        uint16_t tag = (uint16_t)ric_find_definition(one->plan->tag, &ric_part_tag_kind)->number;

        rows[i - 1] =
            (ric_part_row){tag, one->parent, one->last, (uint16_t)one->side, traits_of[one->plan - shape->plans]};
    }

    body->parts = ric_table_store(c, RIC_TABLE_parts, rows, shape->part_count);

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        ric_table_label(c, RIC_TABLE_parts, body->parts.first + i - 1, shape->parts[i].id->text);
    }
}

static size_t side_length(const body_part *one)
{
    return one->side != RIC_SIDE_NONE ? strlen(ric_word(ric_side_words, one->side)) + 1 : 0;
}

/* A save may know the part by any of its body's ids, and by any of its tag's. */
static void claim_former_ids(compiler *c, const definition *body, uint32_t number)
{
    const body_part *one = &ric_anatomy_of(body)->parts[number];
    const char *suffix = one->id->text + side_length(one) + one->plan->tag->length;

    for (uint32_t i = 0; ric_id_in_history(body->value, i) != NULL && !c->refused; i++) {
        for (uint32_t j = i == 0; ric_id_in_history(one->plan->written, j) != NULL; j++) {
            const node *owner = ric_id_in_history(body->value, i);
            const node *tag = ric_id_in_history(one->plan->written, j);

            if (!ric_count_former_id(c, j > 0 ? tag : owner)) {
                return;
            }

            const char *id =
                ric_arena_format(c->memory, "%.*s%s%s", (int)side_length(one), one->id->text, tag->text->text, suffix);

            ric_index_stable_id(c, ric_claim_stable_id(c, "parts", owner->text->text, id, j > 0 ? tag : owner),
                                RIC_KIND_NONE, body->number << 16 | number);
        }
    }
}

static uint32_t pack_part_entries(compiler *c, const definition *body)
{
    const anatomy *shape = ric_anatomy_of(body);
    const char *heading = ric_arena_format(c->memory, "parts of %s", body->id->text);
    uint32_t first = c->builder->tables[RIC_TABLE_part_entries].count;

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const body_part *one = &shape->parts[i];
        const node *written = one->plan->written->label;
        ric_part_entry_row row = {.stable_id = ric_claim_stable_id(c, "parts", body->id->text, one->id->text, written)};

        row.id = ric_table_text(c, one->id->text);
        ric_table_share_text(c, row.id + (uint32_t)side_length(one));
        ric_table_label(c, RIC_TABLE_part_entries, ric_table_append(c, RIC_TABLE_part_entries, &row, 1), one->id->text);
        claim_former_ids(c, body, i);
        ric_add_constant(c, heading, JOIN(c->memory, '_', "part", body->id->text, one->id->text), i, written->at);
    }

    return first;
}

static ric_span pack_refits(exposure_packer *packer, const body_info *info)
{
    ric_refit_row *rows = NEW_ARRAY(packer->c->memory, ric_refit_row, info->fittings.count);
    size_t count = 0;

    for (size_t i = 0; i < info->fittings.count; i++) {
        const fitting *fitted = &info->fittings.items[i];

        if (fitted != ric_home_of(fitted->stance)) {
            rows[count++] = (ric_refit_row){fitted->stance->number, ric_pack_fitting(packer, fitted)};
        }
    }

    return ric_table_store(packer->c, RIC_TABLE_refits, rows, count);
}

void ric_pack_bodies(compiler *c)
{
    exposure_packer packer = {.c = c};
    uint32_t most_parts = 0;

    FOR_EACH_DEFINITION (stance, c, &ric_stance_kind) {
        c->builder->current = stance;

        ric_stance_row row =
            ric_home_of(stance) != NULL ? ric_pack_fitting(&packer, ric_home_of(stance)) : (ric_stance_row){0};

        ric_table_append(c, RIC_TABLE_stances, &row, 1);
    }

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        const body_info *info = ric_info_of(body);
        ric_body_row row = {.base = info->has_base_anatomy ? body->base->number : 0};

        c->builder->current = body;
        row.default_stance = ric_pack_scalar(c, FIELD(body->value, body, default_stance));
        pack_parts(c, info->shape, &row);
        row.part_entries = pack_part_entries(c, body);
        row.refits = pack_refits(&packer, info);
        ric_table_append(c, RIC_TABLE_bodies, &row, 1);
        most_parts = row.parts.count > most_parts ? row.parts.count : most_parts;
    }

    ric_add_constant(c, "sizes", ric_arena_format(c->memory, "MAX_PARTS"), most_parts, (place){0});
}
