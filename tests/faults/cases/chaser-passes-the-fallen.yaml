# A unit that closes in and attacks must not stand beside a corpse while an enemy still lives.
rules: {fallen_state: dead}
states: {dead: {can_act: false}}
behaviors:
  hunt: {steps: [mid_cut, {use: dash, target: {relation: enemy}}]}
creatures:
  frail: {extends: foe, health: 10}
scenes:
  field: {extends: pair, units: {ann: {behavior: hunt}, bo: {creature: frail}, cy: {creature: foe, at: [9, 1]}}}
tests:
  it_goes_on_to_the_living:
    scene: field
    beats: 8
    expect: [{event: state, unit: bo, state: dead}, {event: strike, unit: ann, target: cy}]
