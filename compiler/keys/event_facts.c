#include "keys/event_facts.h"

#include <stdint.h>

/* clang-format off */
#define FACT(name, source) {KEY_OF(facts, name), FROM_##source, RIC_KIND_NONE}
#define ID(name, of) {KEY_OF(facts, name), FROM_ID, RIC_KIND_##of}
#define AMOUNT_ID(name, of) {KEY_OF(facts, name), FROM_AMOUNT_AS_ID, RIC_KIND_##of}
#define FACTS(type, ...) static const fact_row facts_of_##type[] = {FACT(beat, BEAT), __VA_ARGS__, {0}}
#define ONLY_THE_BEAT(type) static const fact_row facts_of_##type[] = {FACT(beat, BEAT), {0}}
/* clang-format on */

#define UNIT FACT(unit, UNIT)
#define SOURCE FACT(source, OTHER)
#define USE UNIT, ID(technique, TECHNIQUE), FACT(target, OTHER)
#define AIM FACT(area, AREA), FACT(square, SQUARE)
#define HURT \
    FACT(damage, DAMAGE), FACT(harm, HARM), FACT(organ, ORGAN), FACT(organ_harm, ORGAN_HARM), FACT(felled, FELLED)

ONLY_THE_BEAT(RIC_EVENT_NONE);
FACTS(RIC_EVENT_SPAWN, UNIT, ID(creature, CREATURE), AMOUNT_ID(state, STATE), FACT(at, AT), FACT(facing, FACING),
      SOURCE);
FACTS(RIC_EVENT_REMOVE, UNIT, FACT(at, AT));
FACTS(RIC_EVENT_BEGIN, USE, AIM, FACT(beats, AMOUNT));
FACTS(RIC_EVENT_TECHNIQUE, USE, AIM, FACT(at, AT), FACT(facing, FACING));
FACTS(RIC_EVENT_FAIL, USE, AIM, FACT(reason, REASON));
FACTS(RIC_EVENT_INTERRUPT, UNIT, ID(technique, TECHNIQUE));
FACTS(RIC_EVENT_REFUSE, USE, AIM, FACT(reason, REASON));
FACTS(RIC_EVENT_MOVE, UNIT, FACT(from, ORIGIN), FACT(to, AT));
FACTS(RIC_EVENT_TELEPORT, UNIT, FACT(from, ORIGIN), FACT(to, AT), FACT(distance, DISTANCE));
FACTS(RIC_EVENT_TURN, UNIT, FACT(facing, FACING));
FACTS(RIC_EVENT_STRIKE, USE, FACT(arc, ARC), FACT(angle, ANGLE), FACT(result, END), FACT(covered, COVERED),
      FACT(part, PART), FACT(surface, SURFACE), FACT(hooked, HOOKED), FACT(force, FORCE), FACT(armor, ARMOR),
      FACT(absorbed, ABSORBED), HURT);
FACTS(RIC_EVENT_STATE, UNIT, ID(state, STATE), SOURCE);
FACTS(RIC_EVENT_STATUS, UNIT, ID(status, STATUS), FACT(beats, AMOUNT), FACT(stacks, STACKS), SOURCE);
FACTS(RIC_EVENT_STATUS_END, UNIT, ID(status, STATUS));
FACTS(RIC_EVENT_HEALTH, UNIT, FACT(amount, AMOUNT), SOURCE);
FACTS(RIC_EVENT_HEAL, UNIT, FACT(amount, AMOUNT), SOURCE);
FACTS(RIC_EVENT_FATIGUE, UNIT, FACT(amount, AMOUNT), SOURCE);
FACTS(RIC_EVENT_ATTRIBUTE, UNIT, ID(attribute, ATTRIBUTE), FACT(value, AMOUNT));
FACTS(RIC_EVENT_TEAM, UNIT, ID(team, TEAM));
FACTS(RIC_EVENT_TERRAIN, ID(terrain, TERRAIN), FACT(at, AT));
FACTS(RIC_EVENT_COUNTER, ID(counter, COUNTER), FACT(value, AMOUNT));
FACTS(RIC_EVENT_SAY, UNIT, FACT(text, TEXT));
FACTS(RIC_EVENT_SIGNAL, ID(signal, SIGNAL), FACT(value, AMOUNT), UNIT, FACT(target, OTHER));
FACTS(RIC_EVENT_TRIGGER, ID(trigger, TRIGGER), UNIT, SOURCE);
FACTS(RIC_EVENT_OUTCOME, ID(outcome, OUTCOME), FACT(result, VERDICT));
FACTS(RIC_EVENT_NEXT_SCENE, ID(scene, SCENE));
FACTS(RIC_EVENT_STACKS, UNIT, ID(status, STATUS), FACT(stacks, STACKS));
FACTS(RIC_EVENT_WIELD, UNIT, ID(weapon, WEAPON), SOURCE);
FACTS(RIC_EVENT_DISARM, UNIT, ID(weapon, WEAPON), SOURCE);
FACTS(RIC_EVENT_WEAR, UNIT, ID(armor, ARMOR), SOURCE);
FACTS(RIC_EVENT_TAKE_OFF, UNIT, ID(armor, ARMOR), SOURCE);
FACTS(RIC_EVENT_BREAK, UNIT, ID(armor, ARMOR));
FACTS(RIC_EVENT_STANCE, UNIT, ID(stance, STANCE), SOURCE);
FACTS(RIC_EVENT_WOUND, UNIT, FACT(part, PART), HURT, SOURCE);
FACTS(RIC_EVENT_BECOME, UNIT, ID(creature, CREATURE), SOURCE);
FACTS(RIC_EVENT_NO_ROOM, UNIT, ID(creature, CREATURE), FACT(amount, AMOUNT));
FACTS(RIC_EVENT_UNIT_TURN, UNIT);
FACTS(RIC_EVENT_TEAM_TURN, ID(team, TEAM));
ONLY_THE_BEAT(EVENT_TIMEOUT);
FACTS(EVENT_ERROR, FACT(reason, REASON), ID(trigger, TRIGGER), AMOUNT_ID(technique, TECHNIQUE));

/* Made from the runtime's list, so that a type of event with no line above does not compile. */
#define FACTS_OF(constant, name) facts_of_##constant,
static const fact_row *const facts[EVENT_TYPE_COUNT] = {RIC_EVENT_TYPES(FACTS_OF) facts_of_EVENT_TIMEOUT,
                                                        facts_of_EVENT_ERROR};

const fact_row *ric_facts_of(unsigned event_type)
{
    return facts[event_type];
}

const char *ric_fact_name(unsigned event_type, size_t index)
{
    const key *named = facts[event_type][index].key;

    return named != NULL ? named->name : NULL;
}

size_t ric_find_fact(unsigned event_type, const key *wanted)
{
    for (size_t i = 0; facts[event_type][i].key != NULL; i++) {
        if (facts[event_type][i].key == wanted) {
            return i;
        }
    }

    return SIZE_MAX;
}

bool ric_fact_names_units(const key *fact)
{
    return fact == KEY_OF(facts, unit) || fact == KEY_OF(facts, target) || fact == KEY_OF(facts, source);
}

const char *ric_unit_id_text(const ric_world *world, ric_unit unit)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_unit_info info = ric_unit_describe(world, unit);

    return info.name != 0 ? ric_id_text(pack, RIC_KIND_UNIT_NAME, info.name)
                          : ric_id_text(pack, RIC_KIND_CREATURE, info.creature);
}
