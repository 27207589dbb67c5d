#include "cli/odds/query.h"

#include "expand/body.h"
#include "hit/fighter_state.h"
#include "keys/keys.h"

double probability(ric_chance chance)
{
    return (double)chance / RIC_CERTAIN;
}

static ric_id id_of(const definition *one)
{
    return one != NULL ? (ric_id)one->number : 0;
}

static bool read_body(const invocation *call, odds_query *query)
{
    const char *stance = query->stance->id->text;

    if (query->body == NULL && ric_home_of(query->stance) != NULL) {
        query->body = ric_home_of(query->stance)->body;
    }

    if (query->body == NULL) {
        usage_error(call, "no body can take stance '%s', because nothing extends its abstract one", stance);
        return false;
    }

    if (!ric_stance_suits(query->stance, query->body)) {
        usage_error(call, "stance '%s' is for body '%s', which '%s' does not extend", stance,
                    ric_body_of_stance(query->stance)->id->text, query->body->id->text);
        return false;
    }

    return true;
}

/* Adds the parts that an option selects to a set. */
static bool read_parts(const invocation *call, const odds_query *query, const char *name, uint32_t *set)
{
    const anatomy *shape = ric_anatomy_of(query->body);

    for (const char **item = option_list(call, name); *item != NULL; item++) {
        const selection *selected = ric_find_selection(shape, ric_symbol_from(query->c, *item));

        if (selected == NULL) {
            guess wanted = ric_guess_start(*item);

            for (size_t i = 0; i < shape->selections.count; i++) {
                ric_guess_offer(&wanted, shape->selections.items[i].name->text);
            }

            usage_error(call, "body '%s' has no part '%s'%s", query->body->id->text, *item,
                        did_you_mean(call, &wanted));
            return false;
        }

        for (uint32_t i = 1; i <= shape->part_count; i++) {
            set[i / 32] |= (uint32_t)ric_selection_has(selected, shape, i) << (i % 32);
        }
    }

    return true;
}

static ric_angle read_angle(const invocation *call)
{
    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        if (option_is(call, "angle", ric_word(ric_angle_words, (uint32_t)angle))) {
            return (ric_angle)angle;
        }
    }

    return RIC_ANGLE_NONE;
}

/* The rules give such a technique no effect, which is an answer, but probably not the one that was wanted. */
static void note_if_idle(const definition *technique, const key *group)
{
    if (technique != NULL && ric_field_of(technique->value, group) == NULL) {
        (void)fprintf(stderr, "ricasso: note: '%s' has no '%s', which --%s asks for\n", technique->id->text,
                      group->name, group->name);
    }
}

bool read_odds_query(const invocation *call, odds_query *query)
{
    query->c = call->compiled;

    if (!option_definition(call, "stance", &ric_stance_kind, &query->stance) ||
        !option_definition(call, "body", &ric_body_kind, &query->body) ||
        !option_definition(call, "attack", &ric_technique_kind, &query->attack_technique) ||
        !option_definition(call, "defense", &ric_technique_kind, &query->defense) ||
        !option_definition(call, "footwork", &ric_technique_kind, &query->footwork) ||
        !option_definition(call, "grip", &ric_grip_kind, &query->grip) || !read_body(call, query) ||
        !read_parts(call, query, "missing", query->missing) || !read_parts(call, query, "explain", query->explained)) {
        return false;
    }

    note_if_idle(query->attack_technique, KEY_OF(technique, attack));
    note_if_idle(query->footwork, KEY_OF(technique, footwork));
    query->attack = (ric_attack){id_of(query->attack_technique), read_angle(call)};
    query->defender = (ric_defender){
        .stance = id_of(query->stance),
        .body = id_of(query->body),
        .technique = id_of(query->defense),
        .footwork = id_of(query->footwork),
        .grip = id_of(query->grip),
        .left_handed = option_text(call, "left-handed") != NULL,
    };
    query->part_count = ric_part_count(&query->c->pack, query->defender.body);

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (ric_part_set_has(query->missing, i)) {
            ric_part_set_add(&query->c->pack, query->defender.body, i, query->missing);
            query->defender.missing = query->missing;
        }
    }

    return true;
}

/* The defender as a fighter, posed exactly as the options say: it keeps its grip and its defense, whatever it has lost.
 */
static ric_fighter *make_wearer(const odds_query *query)
{
    const ric_pack *pack = &query->c->pack;
    const ric_defender *posed = &query->defender;
    size_t size = RIC_FIGHTER_SIZE(query->part_count);
    ric_fighter *wearer = ric_arena_take(query->c->memory, 1, size);

    (void)ric_fighter_init(pack, wearer, size, posed->body);

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (ric_part_set_has(query->missing, i) && ric_state_of_part(wearer, i) != RIC_PART_MISSING) {
            (void)ric_sever(pack, wearer, i);
        }
    }

    wearer->stance = posed->stance;
    wearer->technique = posed->technique;
    wearer->footwork = posed->footwork;
    wearer->grip = posed->grip;
    wearer->left_handed = posed->left_handed;

    if (ric_grip_held(pack, wearer) != posed->grip) {
        wearer->lost_holds = 0;
    }

    return wearer;
}

bool read_equipment(const invocation *call, odds_query *query)
{
    const ric_pack *pack = &query->c->pack;
    const char **pieces = option_list(call, "armor");
    const definition *weapon = NULL;

    if (!option_definition(call, "weapon", &ric_weapon_kind, &weapon)) {
        return false;
    }

    if (weapon == NULL && *pieces == NULL) {
        return true;
    }

    ric_id own_weapon = (ric_id)RIC_ROWS(pack, actions)[query->attack.technique].weapon;

    query->wearer = make_wearer(query);
    query->weapon = own_weapon != 0 ? own_weapon : id_of(weapon);
    ric_describe_blow(pack, query->attack, query->weapon, &query->blow);

    for (; *pieces != NULL; pieces++) {
        const definition *piece = NULL;

        if (!find_named(call, *pieces, &ric_armor_kind, &piece)) {
            return false;
        }

        if (ric_wear(pack, query->wearer, id_of(piece), 0) != RIC_OK) {
            usage_error(call, "a fighter wears at most %d pieces of armor", RIC_MAX_ARMOR);
            return false;
        }
    }

    return true;
}
