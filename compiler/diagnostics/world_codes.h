/* Mistakes in the world's definitions. */
#ifndef DIAGNOSTICS_WORLD_CODES_H
#define DIAGNOSTICS_WORLD_CODES_H

#define WORLD_CODES(X)                                                                                               \
    X(BAD_GLYPH, "bad-glyph", ERROR, "A glyph is one printable character.")                                          \
    X(UNKNOWN_GLYPH, "unknown-glyph", ERROR, "A map has a character that is no terrain's glyph.")                    \
    X(AMBIGUOUS_GLYPH, "ambiguous-glyph", ERROR,                                                                     \
      "Two kinds of terrain have a glyph that a map uses. Give the scene a `legend`.")                               \
    X(RAGGED_MAP, "ragged-map", ERROR, "The rows of a map differ in length, or it has none.")                        \
    X(OFF_MAP, "off-map", ERROR, "A unit, an area or an effect names a square outside its scene's map.")             \
    X(UNIT_IN_WALL, "unit-in-wall", ERROR, "A unit, or a part of a large one, starts on solid terrain.")             \
    X(SQUARE_TAKEN, "square-taken", ERROR, "Two units start on one square, or large ones overlap.")                  \
    X(NO_ZONE, "no-zone", ERROR, "A unit has no `at`, and its scene's formation has no zone for its team.")          \
    X(ZONE_TOO_SMALL, "zone-too-small", ERROR,                                                                       \
      "A zone of a formation lacks room for the units that a scene puts in it.")                                     \
    X(MISSING_AREA, "missing-area", ERROR,                                                                           \
      "A scene lacks an area that it, or a unit's behavior, needs. Write `{}` for one that the game supplies.")      \
    X(MISSING_UNIT, "missing-unit", ERROR, "A scene speaks of a unit that is not among its `units` or `guests`.")    \
    X(MISSING_WHO, "missing-who", ERROR,                                                                             \
      "An effect on units has no `who`, in a place that gives it no unit to act on.")                                \
    X(MISSING_AIM, "missing-aim", ERROR, "Nothing says where a move, a turn, a summons or new terrain is to go.")    \
    X(NO_SUCH_ROLE, "no-such-role", ERROR,                                                                           \
      "Content speaks of a user, a target, a source or a strike where there is none.")                               \
    X(MISPLACED_CUE, "misplaced-cue", ERROR,                                                                         \
      "Only a status has `on_tick`, and only a status or a creature has `on_approach` or `on_depart`.")              \
    X(TRIGGER_CYCLE, "trigger-cycle", WARNING,                                                                       \
      "Repeatable triggers can keep setting each other off, which would stop the scene with an error.")              \
    X(TECHNIQUE_CYCLE, "technique-cycle", WARNING,                                                                   \
      "Techniques `use` each other, or one uses itself, with nothing to end the chain.")                             \
    X(STRAY_NAME, "stray-name", WARNING,                                                                             \
      "Nothing reads an attribute, a team or a tag, and it looks misspelled. Allow this if the game reads it.")      \
    X(PREEMPTED_OUTCOME, "preempted-outcome", WARNING,                                                               \
      "An outcome can never end its scene, because another always does so first.")                                   \
    X(SKIPPED_UNIT, "skipped-unit", WARNING,                                                                         \
      "A journey leaves a unit out of a scene and then lists it again, so it comes back as new.")                    \
    X(TOO_MANY_STATUSES, "too-many-statuses", WARNING,                                                               \
      "A unit starts with more statuses than it has room for. Allow this if the game sets `max_statuses`.")          \
    X(UNREACHABLE_STATE, "unreachable-state", WARNING,                                                               \
      "A trigger or an outcome waits for a state that nothing brings about, or that removes its unit.")              \
    X(UNREACHABLE_AREA, "unreachable-area", WARNING,                                                                 \
      "A trigger or an outcome waits on an area that no unit can walk to.")                                          \
    X(IDLE_BEHAVIOR, "idle-behavior", WARNING,                                                                       \
      "A creature knows no technique that its behavior uses. Allow this if the game teaches it one.")                \
    X(UNARMED, "unarmed", WARNING,                                                                                   \
      "A creature with no weapon knows an attack that needs one to do anything. Allow this if the game arms it.")    \
    X(UNUSABLE_TECHNIQUE, "unusable-technique", WARNING,                                                             \
      "A creature knows a technique that needs more fatigue, parts or of an attribute than it can ever have.")       \
    X(USELESS_CHOICE, "useless-choice", WARNING,                                                                     \
      "A step's `best` lists a technique that does no damage, or its `guard` one that has no guard.")                \
    X(MISFIT_EFFECT, "misfit-effect", WARNING,                                                                       \
      "An effect names a stance, a part or a piece of armor that does not fit the unit that it acts on.")            \
    X(CLAMPED_ATTRIBUTE, "clamped-attribute", WARNING,                                                               \
      "A creature starts with an attribute below its `min` or above its `max`.")                                     \
    X(NO_SPARE_UNITS, "no-spare-units", WARNING, "A scene's trigger summons more units than its `spare_units`.")     \
    X(UNLISTED_TEAM, "unlisted-team", WARNING, "A scene's `turn_order` leaves out a team that has something to do.") \
    X(NO_EFFECT, "no-effect", WARNING,                                                                               \
      "Nothing else in the content lets a key do anything. Allow this if the game makes use of it.")                 \
    X(USELESS_ARMOR, "useless-armor", WARNING, "A creature wears armor that names no part of its body.")

#endif
