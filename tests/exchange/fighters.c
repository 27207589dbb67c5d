#include "fighters.h"

#include "cli/io/inputs.h"
#include "compiler.h"

const ric_pack *rig;

/* It lasts for the whole run, since every test shares the pack. */
static arena rig_memory;

void compile_rig(void)
{
    compiler *c = ric_compiler_new(&rig_memory);

    ric_add_inputs(c, (const char *const[]){"content/core", "tests/exchange/rig.yaml"}, 2);
    ck_assert_msg(ric_run_stages(c), "%s", c->diagnostics.kept.count > 0 ? c->diagnostics.kept.items[0]->message : "");
    rig = &c->pack;
}

ric_id named(ric_kind kind, const char *text)
{
    ric_id id = ric_find(rig, kind, text);

    ck_assert_msg(id != 0, "the pack has no '%s'", text);
    return id;
}

ric_id technique(const char *text)
{
    return named(RIC_KIND_TECHNIQUE, text);
}

ric_id stance(const char *text)
{
    return named(RIC_KIND_STANCE, text);
}

ric_id part_of(const ric_fighter *fighter, const char *text)
{
    ric_id part = ric_find_part(rig, fighter->body, text);

    ck_assert_msg(part != 0, "the body has no '%s'", text);
    return part;
}

ric_fighter *make_fighter(fighter_memory *memory, const char *body, const char *weapon)
{
    ck_assert_int_eq(ric_fighter_init(rig, &memory->fighter, sizeof *memory, named(RIC_KIND_BODY, body)), RIC_OK);

    if (weapon != NULL) {
        ck_assert_int_eq(ric_wield(rig, &memory->fighter, named(RIC_KIND_WEAPON, weapon)), RIC_OK);
    }

    return &memory->fighter;
}

void wear(ric_fighter *fighter, const char *armor)
{
    ck_assert_int_eq(ric_wear(rig, fighter, named(RIC_KIND_ARMOR, armor), 0), RIC_OK);
}

ric_blow sure_blow(const char *damage_type, uint16_t damage, ric_angle angle)
{
    ric_blow blow = {
        .attack = {.angle = angle},
        .accuracy = RIC_ONE,
        .scale = RIC_ONE,
        .damage_type = named(RIC_KIND_DAMAGE_TYPE, damage_type),
        .min_damage = damage,
        .max_damage = damage,
    };

    return blow;
}

ric_result strike_part(const ric_blow *blow, fighter_memory *defender, const char *part, ric_rng *rng)
{
    const fighter_memory before = *defender;
    ric_id wanted = ric_find_part(rig, defender->fighter.body, part);
    ric_result result = {0};

    for (int tries = 0; tries < 100000 && ric_strike(rig, blow, &defender->fighter, rng, &result) == RIC_OK; tries++) {
        if (result.end == RIC_END_HIT && result.part == wanted) {
            return result;
        }

        *defender = before;
    }

    ck_abort_msg("no blow landed on '%s'", part);
    return result;
}
