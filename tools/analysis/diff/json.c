#include "analysis/chance.h"
#include "analysis/diff/diff.h"

static void write_edits(json_writer *json, const edit_list *edits)
{
    ric_json_array(json, "keys");

    for (size_t i = 0; i < edits->count; i++) {
        ric_json_object(json, NULL);
        ric_json_text(json, "path", edits->items[i].path);
        ric_json_text(json, "old", edits->items[i].spelled[OLDER]);
        ric_json_text(json, "new", edits->items[i].spelled[NEWER]);
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
}

static void write_findings(json_writer *json, const comparison *found, const char *name, const finding_list *list)
{
    ric_json_array(json, name);

    for (size_t i = 0; i < list->count; i++) {
        const finding *one = &list->items[i];

        ric_json_object(json, NULL);
        ric_json_text(json, "kind", one->noun);
        ric_json_text(json, "id", one->id);

        if (one->old_id != NULL) {
            ric_json_text(json, "was", one->old_id);
        }

        if (list == &found->removed) {
            ric_json_bool(json, "breaks_saves", one->breaks_saves);
        }

        if (one->edits.count > 0) {
            write_edits(json, &one->edits);
        }

        ric_json_end_object(json);
    }

    ric_json_end_array(json);
}

static void write_id(json_writer *json, const char *name, const definition *one)
{
    ric_json_text(json, name, one != NULL ? one->id->text : NULL);
}

/* Writes the chances of the parts, or else that of a block. */
static void write_chances(json_writer *json, const movement *moved, bool of_parts)
{
    for (size_t i = 0; i < moved->chances.count; i++) {
        const moved_chance *one = &moved->chances.items[i];

        if ((one->part != NULL) == of_parts) {
            ric_json_object(json, of_parts ? one->part : "blocked");
            ric_json_chance(json, "old", one->chance[OLDER]);
            ric_json_chance(json, "new", one->chance[NEWER]);
            ric_json_end_object(json);
        }
    }
}

static void write_movement(json_writer *json, const char *name, const movement *moved)
{
    const situation *asked = &moved->asked;

    ric_json_object(json, name);
    write_id(json, "stance", asked->stance);
    write_id(json, "body", asked->body);
    write_id(json, "attack", asked->attack);
    write_id(json, "defense", asked->defense);
    write_id(json, "grip", asked->grip);
    ric_json_text(json, "angle", asked->angle != RIC_ANGLE_NONE ? ric_word(ric_angle_words, asked->angle) : NULL);
    ric_json_bool(json, "left_handed", asked->left_handed);
    write_chances(json, moved, false);

    ric_json_object(json, "parts");
    write_chances(json, moved, true);
    ric_json_end_object(json);
    ric_json_end_object(json);
}

static void write_outcomes(json_writer *json, const comparison *found, bool have_moved)
{
    ric_json_array(json, have_moved ? "outcomes" : "steady_outcomes");

    for (size_t i = 0; i < found->outcomes.count; i++) {
        const outcome_finding *one = &found->outcomes.items[i];

        if (one->has_moved != have_moved) {
            continue;
        }

        ric_json_object(json, NULL);
        write_id(json, "scene", one->scene);
        ric_json_text(json, "outcome", one->ending);
        ric_json_format(json, "old", "%.17g", (double)one->runs[OLDER] / found->seeds);
        ric_json_format(json, "new", "%.17g", (double)one->runs[NEWER] / found->seeds);
        ric_json_format(json, "change", "%.9g", one->change);
        ric_json_array(json, "interval");
        ric_json_format(json, NULL, "%.9g", one->low);
        ric_json_format(json, NULL, "%.9g", one->high);
        ric_json_end_array(json);
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
}

static void write_odds(json_writer *json, const comparison *found)
{
    ric_json_array(json, "odds");

    for (size_t i = 0; i < found->odds.count; i++) {
        const odds_finding *one = &found->odds.items[i];

        ric_json_object(json, NULL);
        ric_json_text(json, "kind", one->subject->kind->singular);
        write_id(json, "id", one->subject);
        ric_json_chance(json, "moved", one->largest.size);
        write_movement(json, "plain", &one->plain);
        write_movement(json, "largest", &one->largest);
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
}

void ric_write_comparison_json(buffer *out, const comparison *found)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    write_findings(&json, found, "added", &found->added);
    write_findings(&json, found, "changed", &found->changed);
    write_findings(&json, found, "renamed", &found->renamed);
    write_findings(&json, found, "removed", &found->removed);
    write_outcomes(&json, found, true);

    if (found->seeds > 0) {
        write_outcomes(&json, found, false);
    }

    write_odds(&json, found);
    ric_json_unsigned(&json, "situations", found->situation_count);
    ric_json_bool(&json, "sampled", found->sampled);
    ric_json_bool(&json, "same_pack", found->same_pack);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
