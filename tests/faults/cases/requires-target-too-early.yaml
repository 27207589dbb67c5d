# A technique whose `requires` asks about the target must pick a target that meets it.
statuses: {marked: {}}
techniques:
  snipe: {attack: {weapon: bow}, requires: {target: {status: marked}}}
behaviors:
  hunt: {steps: [{use: snipe}]}
creatures:
  hunter: {extends: fighter, techniques: [snipe]}
scenes:
  lone_mark: {extends: pair, units: {ann: {creature: hunter}, bo: {at: [6, 1], statuses: [marked]}}}
  mark_behind_another:
    extends: lone_mark
    units:
      ann: {behavior: hunt}
      cy: {creature: foe, at: [3, 0]}
tests:
  control_an_order_that_names_the_mark:
    scene: lone_mark
    beats: 2
    orders: [{unit: ann, use: snipe, target: bo}]
    expect: [{event: strike, unit: ann, target: bo}]
  an_order_that_names_no_one:
    extends: control_an_order_that_names_the_mark
    orders: [{unit: ann, use: snipe}]
  a_behavior_looks_past_the_nearest:
    scene: mark_behind_another
    beats: 2
    expect: [{event: strike, unit: ann, target: bo}]
    forbid: [{event: strike, target: cy}]
