/* What the content has, for the page's menus. */
#include "analysis/report/body.h"
#include "analysis/report/scope.h"
#include "call.h"
#include "expand/body.h"

typedef void detail_writer(studio_call *call, const definition *one);

static void write_kind(studio_call *call, const kind *of, detail_writer *write_details)
{
    ric_json_array(&call->json, of->name);

    FOR_EACH_DEFINITION (one, call->c, of) {
        ric_json_object(&call->json, NULL);
        ric_write_identity(&call->json, call->c, one);

        if (write_details != NULL) {
            write_details(call, one);
        }

        ric_json_end_object(&call->json);
    }

    ric_json_end_array(&call->json);
}

static void write_stances(studio_call *call, const definition *body)
{
    const value *usual = FIELD(body->value, body, default_stance);

    ric_json_text(&call->json, "defaultStance", usual != NULL ? usual->target->id->text : NULL);
    ric_json_array(&call->json, "stances");

    for (const definition *elder = body; elder != NULL; elder = ric_info_of(elder)->elder) {
        FOR_EACH_IN (stance, &ric_info_of(elder)->stances) {
            ric_json_text(&call->json, NULL, stance->id->text);
        }
    }

    ric_json_end_array(&call->json);
}

static void write_uses(studio_call *call, const definition *technique)
{
    ric_json_bool(&call->json, "attacks", HAS_FIELD(technique->value, technique, attack));
    ric_json_bool(&call->json, "guards", HAS_FIELD(technique->value, technique, guard));
    ric_json_bool(&call->json, "footwork", HAS_FIELD(technique->value, technique, footwork));
}

static void write_cast(studio_call *call, const definition *scene)
{
    ric_json_array(&call->json, "units");

    FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
        ric_json_text(&call->json, NULL, label_of(unit)->text);
    }

    ric_json_end_array(&call->json);
}

static void write_words(studio_call *call, const char *name, const word_row *words)
{
    ric_json_array(&call->json, name);

    for (; words->text != NULL; words++) {
        ric_json_text(&call->json, NULL, words->text);
    }

    ric_json_end_array(&call->json);
}

STUDIO_CALL(parts)
{
    const definition *body = NULL;
    const char *fault = request_definition(call, "body", &ric_body_kind, &body);

    if (fault == NULL) {
        ric_json_object(&call->json, NULL);
        ric_write_parts(&call->json, &call->c->pack, body);
        ric_json_end_object(&call->json);
    }

    return fault;
}

STUDIO_CALL(catalog)
{
    ric_json_object(&call->json, NULL);
    write_kind(call, &ric_body_kind, write_stances);
    write_kind(call, &ric_stance_kind, NULL);
    write_kind(call, &ric_technique_kind, write_uses);
    write_kind(call, &ric_grip_kind, NULL);
    write_kind(call, &ric_weapon_kind, NULL);
    write_kind(call, &ric_armor_kind, NULL);
    write_kind(call, &ric_team_kind, NULL);
    write_kind(call, &ric_scene_kind, write_cast);
    write_words(call, "angles", ric_angle_words);
    write_words(call, "compass", ric_compass_words);
    ric_json_unsigned(&call->json, "testCount", ric_definitions_of(call->c, &ric_test_kind)->concrete.count);
    ric_json_end_object(&call->json);
    return NULL;
}
