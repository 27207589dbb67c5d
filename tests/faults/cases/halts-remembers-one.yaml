# Once a trigger halts a unit, the technique must move that unit no further, however many it halts.
techniques:
  two_gusts:
    target: {who: {relation: enemy}, all: true}
    effects: [{move: east, who: target, squares: 3}, {move: east, who: target, squares: 3}]
creatures:
  mage: {extends: fighter, techniques: [two_gusts]}
scenes:
  one_victim:
    extends: pair
    areas: {mire: {from: [4, 0], to: [4, 2]}}
    units: {ann: {creature: mage}}
    triggers:
      stuck: {on_enter: mire, halts: true, repeatable: true, effects: [{say: Squelch.}]}
  two_victims:
    extends: one_victim
    units: {cy: {creature: foe, at: [2, 2]}}
tests:
  control_one_is_halted:
    scene: one_victim
    beats: 1
    orders: [{unit: ann, use: two_gusts}]
    end: {units: {bo: {at: [4, 1]}}}
  both_are_halted:
    extends: control_one_is_halted
    scene: two_victims
    end: {units: {cy: {at: [4, 2]}}}
