# A scene's trigger and a creature's that set each other off through a counter must draw a warning.
scenes:
  seesaw:
    extends: pair
    counters: {tide: 0}
    units: {ann: {creature: keeper}}
    triggers:
      rise: {when: {counter: tide, at_most: 0}, repeatable: true, effects: [{add_counter: tide}]}  # warning
creatures:
  keeper:
    extends: fighter
    triggers:
      fall: {when: {counter: tide, at_least: 1}, repeatable: true, effects: [{add_counter: tide, by: -1}]}
