# The auras of whoever is down must stop, both those that help and those that hinder.
rules: {fallen_state: dead}
states: {dead: {can_act: false}}
statuses:
  banner: {modifiers: [{stat: damage_dealt, add: 5, aura: {relation: ally}}]}
  dread: {modifiers: [{stat: move_squares, set: 0, aura: {relation: enemy, within: 1}}]}
creatures:
  herald: {extends: foe, health: 10, statuses: [banner, dread]}
scenes:
  field: {extends: pair, units: {bo: {creature: herald}, cy: {creature: foe, at: [0, 1]}}}
tests:
  control_the_banner_flies:
    scene: field
    beats: 1
    orders: [{unit: cy, use: mid_cut, target: ann}]
    expect: [{event: strike, unit: cy, damage: 15}]
  a_fallen_banner_inspires_no_one:
    scene: field
    beats: 2
    orders: [{unit: ann, use: mid_cut, target: bo}, {unit: cy, use: mid_cut, target: ann, beat: 2}]
    expect: [{event: strike, unit: cy, damage: 10}]
  a_corpse_pins_no_one:
    scene: field
    beats: 2
    orders: [{unit: ann, use: mid_cut, target: bo}, {unit: ann, use: dash, at: [1, 0]}]
    end: {units: {ann: {at: [1, 0]}}}
