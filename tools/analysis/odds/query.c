#include "analysis/odds/query.h"

#include "analysis/names.h"
#include "analysis/odds/refusal.h"
#include "expand/body.h"
#include "hit/fighter_state.h"
#include "keys/keys.h"

const char *ric_queried_part(const odds_query *query, ric_id number)
{
    return ric_part(&query->c->pack, query->defender.body, number).id_text;
}

static const char *find_definitions(const odds_question *asked, odds_query *query)
{
    const struct {
        const char *text;
        const kind *of;
        const definition **found;
    } names[] = {
        {asked->stance, &ric_stance_kind, &query->stance},
        {asked->body, &ric_body_kind, &query->body},
        {asked->attack, &ric_technique_kind, &query->attack_technique},
        {asked->defense, &ric_technique_kind, &query->defense},
        {asked->footwork, &ric_technique_kind, &query->footwork},
        {asked->grip, &ric_grip_kind, &query->grip},
        {asked->attack_grip, &ric_grip_kind, &query->attack_grip},
    };
    const char *fault = asked->stance == NULL ? "the odds need a stance" : NULL;

    for (size_t i = 0; i < LENGTH_OF(names) && fault == NULL; i++) {
        fault = ric_find_named(query->c, names[i].text, names[i].of, names[i].found);
    }

    return fault;
}

static const char *choose_body(odds_query *query)
{
    arena *memory = query->c->memory;
    const char *stance = query->stance->id->text;

    if (query->body == NULL && ric_home_of(query->stance) != NULL) {
        query->body = ric_home_of(query->stance)->body;
    }

    if (query->body == NULL) {
        return ric_arena_format(memory, "no body can take stance '%s', because nothing extends its abstract one",
                                stance);
    }

    if (!ric_stance_suits(query->stance, query->body)) {
        return ric_arena_format(memory, "stance '%s' is for body '%s', which '%s' does not extend", stance,
                                ric_body_of_stance(query->stance)->id->text, query->body->id->text);
    }

    return NULL;
}

static const char *describe_unknown_part(const odds_query *query, const char *name)
{
    const anatomy *shape = ric_anatomy_of(query->body);
    guess wanted = ric_guess_start(name);

    for (size_t i = 0; i < shape->selections.count; i++) {
        ric_guess_offer(&wanted, shape->selections.items[i].name->text);
    }

    return ric_arena_format(query->c->memory, "body '%s' has no part '%s'%s", query->body->id->text, name,
                            ric_did_you_mean(query->c->memory, &wanted));
}

/* Adds the parts that the names select to a set. */
static const char *select_parts(const odds_query *query, const char *const *names, uint32_t *set)
{
    const anatomy *shape = ric_anatomy_of(query->body);

    for (; names != NULL && *names != NULL; names++) {
        const selection *selected = ric_find_selection(shape, ric_symbol_from(query->c, *names));

        if (selected == NULL) {
            return describe_unknown_part(query, *names);
        }

        for (uint32_t i = 1; i <= shape->part_count; i++) {
            set[i / 32] |= (uint32_t)ric_selection_has(selected, shape, i) << (i % 32);
        }
    }

    return NULL;
}

/* The rules give such a technique no effect, which is an answer, but probably not the one that was wanted. */
static void note_idle(odds_query *query, const definition *technique, const char *group)
{
    arena *memory = query->c->memory;

    PUSH(memory, &query->notes,
         ric_arena_format(memory, "'%s' has no '%s', which --%s asks for", technique->id->text, group, group));
}

/* Modifiers are worked out by a world, from units that a pose does not have. None changes where a blow lands. */
static void note_modifiers(odds_query *query, const definition *technique)
{
    arena *memory = query->c->memory;

    if (technique != NULL && RIC_ROWS(&query->c->pack, uses)[technique->number].modifiers.count > 0) {
        PUSH(memory, &query->notes,
             ric_arena_format(memory, "accuracy and damage here leave out the modifiers of '%s'; --scene takes them in",
                              technique->id->text));
    }
}

static void pose(const odds_question *asked, odds_query *query)
{
    if (query->attack_technique != NULL && FIELD(query->attack_technique->value, technique, attack) == NULL) {
        note_idle(query, query->attack_technique, "attack");
    }

    if (query->footwork != NULL && FIELD(query->footwork->value, technique, footwork) == NULL) {
        note_idle(query, query->footwork, "footwork");
    }

    query->attack = (ric_attack){ric_id_of(query->attack_technique), asked->angle};
    query->defender = (ric_defender){
        .stance = ric_id_of(query->stance),
        .body = ric_id_of(query->body),
        .technique = ric_id_of(query->defense),
        .footwork = ric_id_of(query->footwork),
        .grip = ric_id_of(query->grip),
        .left_handed = asked->left_handed,
    };
    query->part_count = ric_part_count(&query->c->pack, query->defender.body);

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (ric_part_set_has(query->missing, i)) {
            ric_part_set_add(&query->c->pack, query->defender.body, i, query->missing);
            query->defender.missing = query->missing;
        }
    }
}

static ric_fighter *make_fighter(const odds_query *query)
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

    return wearer;
}

/* It keeps its grip, whatever it has lost. */
static ric_fighter *make_wearer(const odds_query *query)
{
    ric_fighter *wearer = make_fighter(query);

    if (ric_grip_held(&query->c->pack, wearer) != wearer->grip) {
        wearer->lost_holds = 0;
    }

    return wearer;
}

/* It also plans the blow. */
static const char *ask_if_allowed(odds_query *query, ric_id weapon)
{
    const ric_pack *pack = &query->c->pack;
    refusal of_defender = ric_refusal_of_defender(pack, &query->defender);
    refusal of_attack = ric_refusal_of_attack(pack, query->attack, weapon, ric_id_of(query->attack_grip), &query->blow);

    return of_defender.error != RIC_OK ? ric_describe_refusal(query->c->memory, pack, "defender", of_defender)
                                       : ric_describe_refusal(query->c->memory, pack, "attacker", of_attack);
}

/* The pose is kept as it was asked for, though a fighter in play would not be in it. */
static void note_lost_footing(odds_query *query)
{
    arena *memory = query->c->memory;
    const ric_fighter *maimed = make_fighter(query);

    if (maimed->down && (query->defense != NULL || query->footwork != NULL)) {
        PUSH(memory, &query->notes, "without those parts the defender would be down, with no guard or footwork");
    } else if (ric_grip_held(&query->c->pack, maimed) != maimed->grip) {
        PUSH(memory, &query->notes,
             ric_arena_format(memory,
                              "without those parts the defender would lose grip '%s'; for those odds, leave out --grip",
                              query->grip->id->text));
    }
}

static const char *equip(const odds_question *asked, odds_query *query)
{
    const ric_pack *pack = &query->c->pack;
    bool has_armor = asked->armor != NULL && *asked->armor != NULL;
    const definition *weapon = NULL;
    const char *fault = ric_find_named(query->c, asked->weapon, &ric_weapon_kind, &weapon);

    fault = fault != NULL ? fault : ask_if_allowed(query, ric_id_of(weapon));

    if (fault != NULL || (weapon == NULL && !has_armor)) {
        return fault;
    }

    ric_id own_weapon = (ric_id)RIC_ROWS(pack, actions)[query->attack.technique].weapon;

    query->wearer = make_wearer(query);
    query->weapon = own_weapon != 0 ? own_weapon : ric_id_of(weapon);

    for (size_t i = 0; has_armor && asked->armor[i] != NULL && fault == NULL; i++) {
        const definition *piece = NULL;

        fault = ric_find_named(query->c, asked->armor[i], &ric_armor_kind, &piece);

        if (fault == NULL && ric_wear(pack, query->wearer, ric_id_of(piece), 0) != RIC_OK) {
            fault = ric_arena_format(query->c->memory, "a fighter wears at most %d pieces of armor", RIC_MAX_ARMOR);
        }
    }

    return fault;
}

static void draw_sample(odds_query *query, uint64_t seed)
{
    ric_rng rng = ric_rng_seed(seed);

    for (uint64_t i = 0; i < query->draws; i++) {
        ric_hit hit = ric_pick_hit(&query->c->pack, &query->attack, &query->defender, &rng);

        query->counts[hit.part]++;
        query->landed += hit.end == RIC_END_HIT;
        query->blocked += hit.end == RIC_END_BLOCKED;
    }
}

const char *ric_ask_odds(compiler *c, const odds_question *asked, odds_query *query)
{
    query->c = c;

    const char *fault = find_definitions(asked, query);

    fault = fault != NULL ? fault : choose_body(query);
    fault = fault != NULL ? fault : select_parts(query, asked->missing, query->missing);
    fault = fault != NULL ? fault : select_parts(query, asked->explain, query->explained);

    if (fault != NULL) {
        return fault;
    }

    pose(asked, query);
    fault = equip(asked, query);

    if (fault != NULL) {
        return fault;
    }

    if (query->weapon != 0) {
        note_modifiers(query, query->attack_technique);
        note_modifiers(query, query->defense);
    }

    note_lost_footing(query);
    query->odds = ric_hit_odds(&c->pack, &query->attack, &query->defender, query->chances, LENGTH_OF(query->chances));
    query->draws = asked->draws;
    draw_sample(query, asked->seed);
    return NULL;
}
