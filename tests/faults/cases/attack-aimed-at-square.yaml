# An attack aimed at a square must hit the unit that stands there.
techniques:
  lob: {attack: {weapon: bow}, target: {square: true}}
creatures:
  archer: {extends: fighter, techniques: [lob]}
scenes:
  butts: {extends: pair, units: {ann: {creature: archer}, bo: {at: [6, 1]}}}
tests:
  control_aimed_at_the_unit:
    scene: butts
    beats: 2
    orders: [{unit: ann, use: lob, target: bo}]
    expect: [{event: strike, unit: ann, target: bo, result: hit}]
  aimed_at_its_square:
    extends: control_aimed_at_the_unit
    orders: [{unit: ann, use: lob, at: [6, 1]}]
