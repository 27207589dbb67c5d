# An attack with no target of its own must pass over the fallen and go for an enemy who still stands.
rules: {fallen_state: dead}
states: {dead: {can_act: false}}
behaviors:
  brawl: {steps: [{use: mid_cut}]}
creatures:
  weakling: {extends: foe, health: 10}
scenes:
  brawl:
    extends: pair
    units:
      ann: {behavior: brawl}
      bo: {creature: weakling}
      cy: {creature: foe, at: [0, 1]}
tests:
  control_the_first_enemy_falls:
    scene: brawl
    beats: 5
    expect: [{event: strike, unit: ann, target: bo}, {event: state, unit: bo, state: dead}]
  then_it_turns_to_the_other:
    scene: brawl
    beats: 5
    expect: [{event: state, unit: bo, state: dead}, {event: strike, unit: ann, target: cy}]
    count: [{event: strike, target: bo, times: 1}]
