#include "analysis/report/scope.h"

#include "analysis/names.h"
#include "analysis/play/narrate.h"
#include "expand/body.h"
#include "keys/keys.h"

enum {
    MOST_OMISSIONS_LISTED = 12
};

static const struct {
    const char *option;
    const char *plural;
    const kind *of;
    size_t most; /* unless they are named: a longer menu is of no use */
} topic_rules[TOPIC_COUNT] = {
    [TOPIC_BODY] = {"body", "bodies", &ric_body_kind, 200},
    [TOPIC_STANCE] = {"stance", "stances", &ric_stance_kind, UINT16_MAX},
    [TOPIC_ATTACK] = {"attack", "attacks", &ric_technique_kind, 100},
    [TOPIC_DEFENSE] = {"defense", "defenses", &ric_technique_kind, 100},
    [TOPIC_GRIP] = {"grip", "grips", &ric_grip_kind, 0},
    [TOPIC_ARMOR] = {"armor", "pieces of armor", &ric_armor_kind, 20},
    [TOPIC_SCENE] = {"scene", "scenes", &ric_scene_kind, 200},
};

const char *ric_topic_word(topic_index which)
{
    return topic_rules[which].option;
}

void ric_leave_out(report_scope *scope, topic_index which, definition *one)
{
    report_topic *topic = &scope->topics[which];

    if (!topic->is_left_out[one->number]) {
        topic->is_left_out[one->number] = true;
        PUSH(scope->c->memory, &topic->left_out, one);
    }
}

void ric_narrow_topic(report_scope *scope, topic_index which, size_t most)
{
    definition_list *wanted = &scope->topics[which].wanted;

    for (size_t i = most; i < wanted->count; i++) {
        ric_leave_out(scope, which, wanted->items[i]);
    }

    wanted->count = wanted->count < most ? wanted->count : most;
}

static bool is_wanted(const report_topic *topic, const definition *one)
{
    FOR_EACH_IN (other, &topic->wanted) {
        if (other == one) {
            return true;
        }
    }

    return false;
}

static const char *want_named(report_scope *scope, topic_index which)
{
    report_topic *topic = &scope->topics[which];
    const kind *of = topic_rules[which].of;

    for (const char *const *id = topic->names; id != NULL && *id != NULL; id++) {
        const definition *found = NULL;
        const char *fault = ric_find_named(scope->c, *id, of, &found);

        if (fault != NULL) {
            return fault;
        }

        if (!is_wanted(topic, found)) {
            PUSH(scope->c->memory, &topic->wanted, ric_definitions_of(scope->c, of)->concrete.items[found->number - 1]);
        }
    }

    topic->is_named = topic->wanted.count > 0;
    return NULL;
}

static bool has_stance(const definition *body)
{
    return ric_info_of(body)->stances.count > 0 || ric_info_of(body)->elder != NULL;
}

static bool takes_any(const definition *body, const definition_list *stances)
{
    FOR_EACH_IN (stance, stances) {
        if (ric_stance_suits(stance, body)) {
            return true;
        }
    }

    return false;
}

/* 0 for what does not belong. The lower ranks come first, and so are the last to be left out. */
static int rank_in_topic(const report_scope *scope, topic_index which, const definition *one)
{
    const report_topic *stances = &scope->topics[TOPIC_STANCE];

    switch (which) {
    case TOPIC_BODY:
        return stances->is_named ? takes_any(one, &stances->wanted) : has_stance(one);
    case TOPIC_ATTACK:
        return FIELD(one->value, technique, attack) != NULL;
    case TOPIC_DEFENSE:
        if (FIELD(one->value, technique, guard) != NULL) {
            return 1;
        }

        return FIELD(one->value, technique, footwork) != NULL || FIELD(one->value, technique, arms) != NULL ? 2 : 0;
    case TOPIC_GRIP:
        return 0;
    case TOPIC_STANCE:
    case TOPIC_ARMOR:
    case TOPIC_SCENE:
    case TOPIC_COUNT:
        break;
    }

    return 1;
}

static void want_all(report_scope *scope, topic_index which)
{
    for (int rank = 1; rank <= 2; rank++) {
        FOR_EACH_DEFINITION (one, scope->c, topic_rules[which].of) {
            if (rank_in_topic(scope, which, one) == rank) {
                PUSH(scope->c->memory, &scope->topics[which].wanted, one);
            }
        }
    }

    ric_narrow_topic(scope, which, topic_rules[which].most);
}

static const char *fault_of_named_bodies(const report_scope *scope)
{
    const report_topic *stances = &scope->topics[TOPIC_STANCE];

    FOR_EACH_IN (body, &scope->topics[TOPIC_BODY].wanted) {
        if (rank_in_topic(scope, TOPIC_BODY, body) == 0) {
            return ric_arena_format(scope->c->memory, "body '%s' has no stance%s", body->id->text,
                                    stances->is_named ? " among those of --stance" : ", so it has no odds");
        }
    }

    return NULL;
}

static const char *fault_of_named_stances(const report_scope *scope)
{
    FOR_EACH_IN (stance, &scope->topics[TOPIC_STANCE].wanted) {
        bool is_taken = false;

        FOR_EACH_IN (body, &scope->topics[TOPIC_BODY].wanted) {
            is_taken |= ric_stance_suits(stance, body);
        }

        if (!is_taken) {
            return ric_arena_format(scope->c->memory, "no body in the report can take stance '%s'", stance->id->text);
        }
    }

    return NULL;
}

const char *ric_choose_scope(report_scope *scope, const char *weapon)
{
    for (topic_index which = 0; which < TOPIC_COUNT; which++) {
        size_t ids = ric_definitions_of(scope->c, topic_rules[which].of)->concrete.count + 1;

        scope->topics[which].is_left_out = NEW_ARRAY(scope->c->memory, bool, ids);

        const char *fault = want_named(scope, which);

        if (fault != NULL) {
            return fault;
        }
    }

    for (topic_index which = 0; which < TOPIC_COUNT; which++) {
        if (!scope->topics[which].is_named) {
            want_all(scope, which);
        }
    }

    if (scope->topics[TOPIC_ARMOR].is_named && scope->topics[TOPIC_ARMOR].wanted.count > RIC_MAX_ARMOR) {
        return ric_arena_format(scope->c->memory, "a fighter wears at most %d pieces of armor", RIC_MAX_ARMOR);
    }

    const char *fault = ric_find_named(scope->c, weapon, &ric_weapon_kind, &scope->weapon);

    fault = fault != NULL ? fault : fault_of_named_bodies(scope);
    return fault != NULL || !scope->topics[TOPIC_STANCE].is_named ? fault : fault_of_named_stances(scope);
}

void ric_write_identity(json_writer *json, compiler *c, const definition *one)
{
    ric_buffer_clear(&c->scratch);
    ric_add_display_name(&c->scratch, &c->pack, one->kind->runtime, (ric_id)one->number);
    ric_json_text(json, "id", one->id->text);
    ric_json_text(json, "name", ric_buffer_text(&c->scratch));
}

const char *ric_describe_omission(const report_scope *scope, topic_index which)
{
    const definition_list *left_out = &scope->topics[which].left_out;
    buffer text = {.memory = scope->c->memory};

    if (left_out->count == 0) {
        return NULL;
    }

    ric_buffer_format(&text,
                      "%s of these %s: ", which == TOPIC_SCENE ? "no room for the whole" : "no room for the odds",
                      topic_rules[which].plural);

    for (size_t i = 0; i < left_out->count && i < MOST_OMISSIONS_LISTED; i++) {
        ric_buffer_format(&text, "%s%s", i > 0 ? ", " : "", left_out->items[i]->id->text);
    }

    if (left_out->count > MOST_OMISSIONS_LISTED) {
        ric_buffer_format(&text, " and %zu more", left_out->count - MOST_OMISSIONS_LISTED);
    }

    ric_buffer_format(&text, ". Ask for fewer by name, as with --%s %s", topic_rules[which].option,
                      left_out->items[0]->id->text);
    return ric_buffer_text(&text);
}
