techniques:
  bandage: {effects: [{heal_wounds: 3, who: user}]}
scenes:
  march: {extends: yard, units: {bo: {creature: footman, techniques: {add: [bandage]}}}}
tests:
  a_hurt_leg_halves_a_move:
    scene: march
    beats: 2
    orders: [{unit: ann, use: at_legs}, {unit: bo, use: walk, at: [15, 2], beat: 2}]
    end: {units: {bo: {at: [5, 2]}}}
  a_hurt_chest_does_not:
    scene: march
    beats: 2
    orders: [{unit: ann, use: at_chest}, {unit: bo, use: walk, at: [15, 2], beat: 2}]
    end: {units: {bo: {at: [8, 2]}}}
  healing_ends_the_limp:
    scene: march
    beats: 3
    orders: [{unit: ann, use: at_legs}, {unit: bo, use: bandage, beat: 2}, {unit: bo, use: walk, at: [15, 2]}]
    end: {units: {bo: {at: [8, 2]}}}
