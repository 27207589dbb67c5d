/* A fighter is saved as its head, its armor and its wounds. What follows from those is worked out again on loading, by
   the new content: a part whose capacity has been raised works again, and a finger added to a severed hand is gone with
   the hand. */
#include "save/fighter.h"

#include "hit/fighter_state.h"
#include "pack/alignment.h"

void ric_write_fighter(ric_writer *writer, const ric_fighter *fighter)
{
    if (!ric_fighter_is_known(writer->pack, fighter)) {
        writer->error = RIC_ERROR_BAD_ID;
        return;
    }

    writer->body = fighter->body;
    ric_write_record(writer, RIC_RECORD_FIGHTER, fighter);

    /* From the inside out, which is the order to put it on in. */
    for (uint32_t i = fighter->armor_count; i-- > 0;) {
        const ric_worn *worn = &fighter->armor[i];

        ric_write_record(writer, RIC_RECORD_ARMOR,
                         &(ric_saved_fact){.id = worn->armor, .value = worn->bonus, .spent = worn->spent});
    }

    for (ric_id part = 1; part <= fighter->part_count; part++) {
        uint32_t parent = ric_part_row_of(writer->pack, ric_body_of(writer->pack, fighter), part)->parent;
        bool severed = ric_in_set(ric_missing_parts(fighter), part) && !ric_in_set(ric_missing_parts(fighter), parent);

        if (severed || ric_wounds(fighter)[part] > 0) {
            ric_write_fact(writer, RIC_RECORD_WOUND, part, ric_wounds(fighter)[part], severed);
        }
    }
}

ric_error ric_fighter_save(const ric_pack *pack, const ric_fighter *fighter, void *bytes, size_t capacity,
                           size_t *length)
{
    ric_writer writer = {.pack = pack, .bytes = bytes, .capacity = capacity, .total = length};

    while (ric_next_pass(&writer)) {
        ric_write_fighter(&writer, fighter);
    }

    return writer.error;
}

static void refit_stance(const ric_pack *pack, ric_id body, ric_id *stance)
{
    if (!ric_stance_fits(pack, *stance, body)) {
        *stance = ric_default_stance(pack, body);
    }
}

static void restore_fighter_head(const ric_pack *pack, const ric_fighter *saved, ric_fighter *fighter, size_t size)
{
    ric_fighter_init(pack, fighter, size, saved->body);
    *fighter = *saved;
    fighter->part_count = ric_part_count(pack, saved->body);

    refit_stance(pack, fighter->body, &fighter->stance);
    if (fighter->prior_stance != 0) {
        refit_stance(pack, fighter->body, &fighter->prior_stance);
    }
}

static void restore_armor(const ric_pack *pack, const ric_saved_fact *saved, ric_fighter *fighter)
{
    ric_wear(pack, fighter, saved->id, (int16_t)saved->value);

    for (uint32_t i = 0; i < fighter->armor_count; i++) {
        if (fighter->armor[i].armor == saved->id) {
            fighter->armor[i].spent = saved->spent;
        }
    }
}

void ric_restore_fighter(const ric_reader *reader, ric_fighter *fighter, size_t size)
{
    const ric_pack *pack = reader->pack;
    const ric_saved_fact *fact = &reader->record.fact;
    if (reader->type == RIC_RECORD_FIGHTER) {
        restore_fighter_head(pack, &reader->record.fighter, fighter, size);
    }

    /* Whether its health has put the fighter down is for the save to say, so that is hidden while the rest is judged.
     */
    int32_t max_health = fighter->max_health;
    bool down = fighter->down;
    fighter->max_health = 0;

    if (reader->type == RIC_RECORD_FIGHTER) {
        ric_assess_fighter(pack, fighter);
    } else if (reader->type == RIC_RECORD_ARMOR) {
        restore_armor(pack, fact, fighter);
    } else {
        ric_set_wound(pack, fighter, fact->id, (uint32_t)fact->value);
        if (fact->flag) {
            ric_sever(pack, fighter, fact->id);
        }
    }

    fighter->max_health = max_health;
    fighter->down |= down;
}

ric_error ric_fighter_load(const ric_pack *pack, ric_fighter *fighter, size_t size, const ric_save *save,
                           ric_load_report *report)
{
    ric_load_report unwanted;
    ric_reader reader;
    report = report != NULL ? report : &unwanted;

    ric_open_save(&reader, pack, save, report, RIC_RECORD_FIGHTER);
    while (ric_read_record(&reader)) {
        ric_require(&reader, reader.type == RIC_RECORD_ARMOR || reader.type == RIC_RECORD_WOUND);
    }
    if (reader.error != RIC_OK) {
        return reader.error;
    }

    report->size = RIC_FIGHTER_SIZE(ric_part_count(pack, reader.body));
    if (fighter == NULL || size < report->size) {
        return RIC_ERROR_NO_ROOM;
    }

    if (!RIC_IS_ALIGNED(fighter, uint32_t)) {
        return RIC_ERROR_MISALIGNED;
    }

    ric_load_report repeated;
    ric_open_save(&reader, pack, save, &repeated, RIC_RECORD_FIGHTER);
    do {
        ric_restore_fighter(&reader, fighter, size);
    } while (ric_read_record(&reader));

    return RIC_OK;
}
