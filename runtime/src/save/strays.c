#include "save/strays.h"

#include "pack/mem.h"
#include "save/scope.h"
#include "world/unit.h"

static ric_saved_id name_in_pack(const ric_pack *pack, ric_kind kind, ric_id id)
{
    ric_saved_id named = {kind, ric_stable_id(pack, kind, id), ric_id_text(pack, kind, id)};

    return named;
}

/* An id of 0 is either none, or one that the reader has reported already. */
static void require_in_scope(ric_reader *reader, ric_kind kind, ric_id id, bool is_in_scope)
{
    if (id != 0 && !is_in_scope) {
        ric_saved_id stray = name_in_pack(reader->pack, kind, id);

        ric_report_loss(reader, &stray);
    }
}

static void raise_doubt(ric_stray_search *search, ric_doubt doubt, const ric_reader *reader)
{
    if (search->doubts[doubt].text == NULL) {
        search->doubts[doubt] = reader->subject;
    }
}

static bool is_sequel(const ric_pack *pack, ric_id scene)
{
    bool is_led_to = false;

    for (uint32_t i = 1; i < RIC_LENGTH(pack, outcomes); i++) {
        is_led_to |= RIC_ROWS(pack, outcomes)[i].next_scene == scene;
    }

    for (uint32_t i = 1; i < RIC_LENGTH(pack, effects); i++) {
        const ric_effect_row *effect = &RIC_ROWS(pack, effects)[i];

        is_led_to |= effect->op == RIC_EFFECT_NEXT_SCENE && effect->id == scene;
    }

    return is_led_to;
}

void ric_start_stray_search(ric_stray_search *search, const ric_reader *reader, ric_id scene)
{
    memset(search, 0, sizeof *search);
    search->scene = scene;
    search->is_sequel = reader->error == RIC_OK && reader->format == 1 && is_sequel(reader->pack, scene);
}

/* Format 1 says neither where a counter belonged nor what it started at, so it can only be judged by its successor. */
static void judge_old_counter(ric_stray_search *search, ric_reader *reader, const ric_saved_fact *counter)
{
    const ric_value_row *declared = ric_counter_of_scene(reader->pack, search->scene, counter->id);

    if (declared != NULL) {
        search->counters++;
        search->nonzero_counters += declared->value != 0;
    } else if (counter->id == 0 && counter->value != 0) {
        ric_report_loss(reader, &reader->subject);
    } else if (counter->id == 0 || !search->is_sequel) {
        raise_doubt(search, counter->value != 0 ? RIC_DOUBT_COUNTER : RIC_DOUBT_ZERO_COUNTER, reader);
    }
}

static void judge_counter(ric_reader *reader, const ric_saved_fact *counter)
{
    ric_id home = ric_find_stable(reader->pack, RIC_KIND_SCENE, counter->home);
    bool is_at_home = home == 0 || ric_is_home_of_counter(reader->pack, home, counter->id);

    if (!counter->flag && (counter->id == 0 || !is_at_home)) {
        ric_report_loss(reader, &reader->subject);
    }
}

static void judge_unit(ric_stray_search *search, ric_reader *reader, const ric_saved_unit *unit)
{
    const ric_pack *pack = reader->pack;
    const ric_unit_state *state = &unit->state;
    const ric_placement_row *row = state->declared ? ric_find_placement(pack, search->scene, state->name) : NULL;

    search->creature = row != NULL && row->creature == state->creature ? ric_form_of_placement(row) : state->creature;
    search->units += state->name != 0 && ric_find_placement(pack, search->scene, state->name) != NULL;

    require_in_scope(reader, RIC_KIND_UNIT_NAME, state->name,
                     !(state->declared || unit->is_guest) || ric_scene_has_name(pack, search->scene, state->name));
    require_in_scope(reader, RIC_KIND_TEAM, state->team,
                     !unit->has_scenes_team || ric_scene_has_team(pack, search->scene, state->team));
}

/* Only a value that is not the creature's is saved, so even in format 1 a 0 means that the creature gave another. */
static void judge_attribute(const ric_stray_search *search, ric_reader *reader, const ric_saved_fact *attribute)
{
    bool was_given = attribute->flag || attribute->value == 0;

    require_in_scope(reader, RIC_KIND_ATTRIBUTE, attribute->id,
                     !was_given || ric_attribute_of_creature(reader->pack, search->creature, attribute->id) != NULL);
}

void ric_look_for_strays(ric_stray_search *search, ric_reader *reader)
{
    const ric_record *record = &reader->record;
    uint32_t type = reader->type;

    if (type == RIC_RECORD_COUNTER && reader->format == 1) {
        judge_old_counter(search, reader, &record->fact);
    } else if (type == RIC_RECORD_COUNTER) {
        judge_counter(reader, &record->fact);
    } else if (type == RIC_RECORD_UNIT) {
        judge_unit(search, reader, &record->unit);
    } else if (type == RIC_RECORD_ATTRIBUTE) {
        judge_attribute(search, reader, &record->fact);
    } else if (type == RIC_RECORD_AREA) {
        require_in_scope(reader, RIC_KIND_AREA, record->area.id,
                         !record->area.is_scenes || ric_scene_has_area(reader->pack, search->scene, record->area.id));
    } else if (type == RIC_RECORD_DISMISSED) {
        if (ric_find_placement(reader->pack, search->scene, record->fact.id) != NULL) {
            search->units++;
        } else {
            raise_doubt(search, RIC_DOUBT_DISMISSED, reader);
        }
    }
}

void ric_settle_doubts(const ric_stray_search *search, ric_reader *reader)
{
    const ric_scene_row *scene = &RIC_ROWS(reader->pack, scenes)[search->scene];
    uint32_t nonzero_counters = 0;

    for (uint32_t i = 0; i < scene->counters.count; i++) {
        nonzero_counters += RIC_ROWS(reader->pack, values)[scene->counters.first + i].value != 0;
    }

    const bool has_successor[RIC_DOUBT_COUNT] = {
        [RIC_DOUBT_DISMISSED] = search->units < scene->placements.count,
        [RIC_DOUBT_COUNTER] = search->counters < scene->counters.count,
        [RIC_DOUBT_ZERO_COUNTER] = search->nonzero_counters < nonzero_counters,
    };

    for (int doubt = 0; doubt < RIC_DOUBT_COUNT; doubt++) {
        if (has_successor[doubt] && search->doubts[doubt].text != NULL) {
            ric_report_loss(reader, &search->doubts[doubt]);
        }
    }
}
