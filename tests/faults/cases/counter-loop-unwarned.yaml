# Repeatable triggers that set each other off through a counter must draw a warning, even if one does it with `use`.
techniques:
  drain: {effects: [{add_counter: tide, by: -1}]}
scenes:
  seesaw:
    extends: pair
    counters: {tide: 0}
    triggers:
      rise: {when: {counter: tide, at_most: 0}, repeatable: true, effects: [{add_counter: tide}]}  # warning
      fall: {when: {counter: tide, at_least: 1}, repeatable: true, effects: [{use: drain, who: {unit: ann}}]}
