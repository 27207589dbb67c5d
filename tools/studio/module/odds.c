/* What `ricasso odds` says of a pose, and what is needed to draw it. */
#include "analysis/chance.h"
#include "analysis/names.h"
#include "analysis/odds/explain.h"
#include "analysis/odds/gaps.h"
#include "analysis/odds/json.h"
#include "analysis/report/body.h"
#include "analysis/report/scope.h"
#include "call.h"

#include <string.h>

enum {
    /* A figure's sizes are a mean over its stances, which a few are enough for. */
    MOST_STANCES_MEASURED = 16,

    /* The editor waits while these are drawn. */
    MOST_DRAWS = 1000000
};

static void write_stance(studio_call *call, const char *name, const definition *body, const definition *stance)
{
    ric_json_object(&call->json, name);
    ric_write_identity(&call->json, call->c, stance);
    ric_write_pose(&call->json, call->c, body, stance);
    ric_json_end_object(&call->json);
}

/* Its default stance comes first. */
static void write_body(studio_call *call, const definition *body)
{
    const value *usual = FIELD(body->value, body, default_stance);
    size_t written = 0;

    ric_json_object(&call->json, "body");
    ric_write_identity(&call->json, call->c, body);
    ric_write_parts(&call->json, &call->c->pack, body);
    ric_json_array(&call->json, "stances");

    if (usual != NULL) {
        write_stance(call, NULL, body, usual->target);
    }

    FOR_EACH_DEFINITION (stance, call->c, &ric_stance_kind) {
        bool is_usual = usual != NULL && usual->target == stance;

        if (!is_usual && written < MOST_STANCES_MEASURED && ric_stance_suits(stance, body)) {
            write_stance(call, NULL, body, stance);
            written++;
        }
    }

    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
}

static void write_armor_on(studio_call *call, const odds_query *query, ric_id part)
{
    const ric_pack *pack = &call->c->pack;
    const ric_fighter *wearer = query->wearer;
    uint32_t pieces = wearer != NULL ? ric_pieces_in_the_way(pack, wearer, part, query->attack.angle) : 0;

    ric_json_array(&call->json, NULL);

    for (uint32_t i = 0; pieces >> i != 0; i++) {
        if ((pieces >> i & 1) != 0) {
            ric_json_text(&call->json, NULL, ric_name(pack, RIC_KIND_ARMOR, wearer->armor[i].armor));
        }
    }

    ric_json_end_array(&call->json);
}

static void write_conditions(studio_call *call, const odds_query *query)
{
    ric_json_array(&call->json, "armor");

    for (ric_id part = 1; part <= query->part_count; part++) {
        write_armor_on(call, query, part);
    }

    ric_json_end_array(&call->json);
    ric_json_array(&call->json, "missing");

    for (ric_id part = 1; part <= query->part_count; part++) {
        ric_json_bool(&call->json, NULL, ric_part_set_has(query->missing, part));
    }

    ric_json_end_array(&call->json);
}

static void write_factor(json_writer *json, const char *name, const factor *one)
{
    ric_json_object(json, NULL);
    ric_json_text(json, "name", name);
    ric_json_format(json, "figure", "%.4g", one->figure);
    ric_json_array(json, "causes");

    for (size_t i = 0; i < one->causes.count; i++) {
        const value *written = one->causes.items[i].written;

        ric_json_object(json, NULL);
        ric_json_text(json, "what", one->causes.items[i].what);
        ric_json_text(json, "value", is_collection(written) ? NULL : symbol_of(written)->text);
        write_place(json, "at", ric_place_of(written));
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_explanation(json_writer *json, const odds_query *query, ric_id part)
{
    explanation story;

    ric_explain_part(&story, query, part);
    ric_json_object(json, "explanation");
    write_place(json, "at", ric_place_of(story.subject->plan->written));

    if (story.group != NULL) {
        ric_json_text(json, "band", ric_word(ric_height_words, ric_group_height(&story.context, story.group)));
    }

    ric_json_array(json, "factors");

    for (int i = 0; i < story.factor_count; i++) {
        write_factor(json, ric_factor_names[i], &story.factors[i]);
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_totals(json_writer *json, const odds_query *query)
{
    ric_json_bool(json, "hasTarget", query->odds.has_target);
    ric_json_bool(json, "hasWeapon", query->weapon != 0);
    ric_json_unsigned(json, "landed", query->landed);

    for (const word_row *band = ric_height_words; band->text != NULL; band++) {
        ric_json_chance(json, band->text, query->odds.heights[band->meaning]);
    }

    ric_json_array(json, "notes");

    for (size_t i = 0; i < query->notes.count; i++) {
        ric_json_text(json, NULL, query->notes.items[i]);
    }

    ric_json_end_array(json);
}

static void write_answer(studio_call *call, const odds_query *query)
{
    const char *explained = request_text(call, "explain");
    buffer odds = {.memory = call->memory};

    ric_write_odds_json(&odds, query);
    ric_json_object(&call->json, NULL);
    ric_json_literal(&call->json, "odds", ric_buffer_text(&odds));
    write_totals(&call->json, query);
    write_body(call, query->body);
    write_stance(call, "stance", query->body, query->stance);
    write_conditions(call, query);

    for (ric_id part = 1; explained != NULL && part <= query->part_count; part++) {
        if (strcmp(ric_queried_part(query, part), explained) == 0) {
            write_explanation(&call->json, query, part);
        }
    }

    ric_json_end_object(&call->json);
}

STUDIO_CALL(odds)
{
    odds_query *query = NEW(call->memory, odds_query);
    odds_question asked = {
        .stance = request_text(call, "stance"),
        .body = request_text(call, "body"),
        .attack = request_text(call, "attack"),
        .defense = request_text(call, "defense"),
        .footwork = request_text(call, "footwork"),
        .grip = request_text(call, "grip"),
        .weapon = request_text(call, "weapon"),
        .attack_grip = request_text(call, "attack-grip"),
        .armor = request_list(call, "armor"),
        .missing = request_list(call, "missing"),
        .angle = (ric_angle)ric_meaning_of_word(ric_angle_words, request_text(call, "angle")),
        .left_handed = request_flag(call, "left-handed"),
        .seed = 1,
    };
    const char *fault = request_number(call, "sample", 1, MOST_DRAWS, &asked.draws);

    fault = fault != NULL ? fault : request_number(call, "seed", 0, UINT64_MAX, &asked.seed);
    fault = fault != NULL ? fault : ric_ask_odds(call->c, &asked, query);

    if (fault == NULL) {
        write_answer(call, query);
    }

    return fault;
}
