/* The kinds of thing that a pack gives ids to. */
#ifndef RICASSO_KINDS_H
#define RICASSO_KINDS_H

/* Each name gives a public constant, such as RIC_KIND_BODY; the macro is private.

   X(name, layer, order). The layer says which roots of a pack hold the kind. SORTED ids follow the alphabet; OWNED
   ones belong to another definition, keep the order they were written in, and are spelled "owner/id". */
#define RIC_KINDS(X)            \
    X(BODY, HIT, SORTED)        \
    X(STANCE, HIT, SORTED)      \
    X(GRIP, HIT, SORTED)        \
    X(TECHNIQUE, HIT, SORTED)   \
    X(DAMAGE_TYPE, HIT, SORTED) \
    X(WEAPON, HIT, SORTED)      \
    X(ARMOR, HIT, SORTED)       \
    X(PAIRING, HIT, SORTED)     \
    X(PART_TAG, HIT, SORTED)    \
    X(STATE, WORLD, SORTED)     \
    X(STATUS, WORLD, SORTED)    \
    X(TERRAIN, WORLD, SORTED)   \
    X(BEHAVIOR, WORLD, SORTED)  \
    X(CREATURE, WORLD, SORTED)  \
    X(FORMATION, WORLD, SORTED) \
    X(SCENE, WORLD, SORTED)     \
    X(TRIGGER, WORLD, OWNED)    \
    X(OUTCOME, WORLD, OWNED)    \
    X(AREA, WORLD, SORTED)      \
    X(UNIT_NAME, WORLD, SORTED) \
    X(COUNTER, WORLD, SORTED)   \
    X(TEAM, WORLD, SORTED)      \
    X(TAG, WORLD, SORTED)       \
    X(ATTRIBUTE, WORLD, SORTED) \
    X(SIGNAL, WORLD, SORTED)

typedef enum ric_kind {
    RIC_KIND_NONE,
#define RIC_KIND_NAME(name, layer, order) RIC_KIND_##name,
    RIC_KINDS(RIC_KIND_NAME)
#undef RIC_KIND_NAME
    RIC_KIND_COUNT
} ric_kind;

#endif
