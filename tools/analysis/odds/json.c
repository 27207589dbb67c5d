#include "analysis/odds/json.h"

#include "analysis/chance.h"
#include "analysis/odds/explain.h"
#include "analysis/odds/gaps.h"

static void write_factor(json_writer *json, const char *name, const factor *one)
{
    ric_json_object(json, name);
    ric_json_format(json, "factor", "%.17g", one->figure);
    ric_json_array(json, "from");

    for (size_t i = 0; i < one->causes.count; i++) {
        place at = ric_place_of(one->causes.items[i].written);

        ric_json_object(json, NULL);
        ric_json_text(json, "what", one->causes.items[i].what);
        ric_json_text(json, "file", at.file != NULL ? at.file->path : "");
        ric_json_integer(json, "line", at.line);
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_explanation(json_writer *json, const odds_query *query, ric_id number)
{
    explanation story;

    ric_explain_part(&story, query, number);
    ric_json_object(json, ric_queried_part(query, number));

    for (int i = 0; i < story.factor_count; i++) {
        write_factor(json, ric_factor_names[i], &story.factors[i]);
    }

    ric_json_end_object(json);
}

static void write_explanations(json_writer *json, const odds_query *query)
{
    bool is_open = false;

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (!ric_part_set_has(query->explained, i)) {
            continue;
        }

        if (!is_open) {
            ric_json_object(json, "explain");
            is_open = true;
        }

        write_explanation(json, query, i);
    }

    if (is_open) {
        ric_json_end_object(json);
    }
}

static void write_angle(json_writer *json, const odds_query *query, ric_angle angle)
{
    ric_chance chances[RIC_MAX_PARTS + 1];

    ric_find_open_parts(query, angle, chances);
    ric_json_object(json, ric_word(ric_angle_words, angle));
    ric_json_chance(json, "gap", ric_preview_from(query, angle).gap);
    ric_json_array(json, "open");

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (chances[i] != 0) {
            ric_json_text(json, NULL, ric_queried_part(query, i));
        }
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_preview(json_writer *json, ric_preview preview)
{
    ric_json_chance(json, "missed", preview.missed);
    ric_json_chance(json, "blocked", preview.blocked);
    ric_json_chance(json, "no_target", preview.no_target);
    ric_json_chance(json, "hit", preview.hit);
    ric_json_chance(json, "wounds", preview.wounds);
    ric_json_chance(json, "disables", preview.disables);
    ric_json_format(json, "damage", "%.6f", (double)preview.damage / RIC_ONE);
}

static void write_exchange(json_writer *json, const odds_query *query)
{
    ric_preview preview = ric_preview_from(query, query->attack.angle);

    ric_json_chance(json, "gap", preview.gap);
    ric_json_object(json, "preview");
    write_preview(json, preview);
    ric_json_end_object(json);

    ric_json_object(json, "angles");

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        write_angle(json, query, (ric_angle)angle);
    }

    ric_json_end_object(json);
}

static void write_counts(json_writer *json, const odds_query *query)
{
    ric_json_object(json, "counts");

    for (ric_id i = 1; i <= query->part_count; i++) {
        ric_json_unsigned(json, ric_queried_part(query, i), query->counts[i]);
    }

    ric_json_end_object(json);
}

void ric_write_odds_json(buffer *out, const odds_query *query)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_chance(&json, "blocked", query->odds.blocked);
    ric_json_object(&json, "parts");

    for (ric_id i = 1; i <= query->part_count; i++) {
        ric_json_chance(&json, ric_queried_part(query, i), query->chances[i]);
    }

    ric_json_end_object(&json);

    if (query->draws > 0) {
        write_counts(&json, query);
    }

    write_explanations(&json, query);

    if (query->wearer != NULL) {
        write_exchange(&json, query);
    }

    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}

static void write_blow(json_writer *json, const scene_forecast *answer, const ric_blow_forecast *blow)
{
    ric_json_object(json, NULL);
    ric_json_text(json, "unit", ric_forecast_unit(answer, blow->attacker));
    ric_json_text(json, "target", ric_forecast_unit(answer, blow->target));

    if (blow->technique != 0) {
        ric_json_text(json, "technique",
                      ric_id_text(ric_world_describe(answer->world).pack, RIC_KIND_TECHNIQUE, blow->technique));
    }

    ric_json_chance(json, "dealt", blow->dealt);
    write_preview(json, blow->odds);
    ric_json_end_object(json);
}

static void write_unit(json_writer *json, const scene_forecast *answer, const ric_unit_forecast *unit)
{
    ric_json_object(json, NULL);
    ric_json_text(json, "unit", ric_forecast_unit(answer, unit->unit));
    ric_json_chance(json, "felled", unit->felled);
    ric_json_format(json, "health", "%.6f", (double)unit->health / RIC_ONE);
    ric_json_integer(json, "most_lost", unit->most_lost);
    ric_json_end_object(json);
}

void ric_write_forecast_json(buffer *out, const scene_forecast *answer)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_bool(&json, "exact", answer->odds.exact);
    ric_json_bool(&json, "cut_short", answer->odds.cut_short);
    ric_json_array(&json, "blows");

    for (uint32_t i = 0; i < answer->odds.blow_count; i++) {
        write_blow(&json, answer, &answer->odds.blows[i]);
    }

    ric_json_end_array(&json);
    ric_json_array(&json, "units");

    for (uint32_t i = 0; i < answer->odds.unit_count; i++) {
        write_unit(&json, answer, &answer->odds.units[i]);
    }

    ric_json_end_array(&json);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
