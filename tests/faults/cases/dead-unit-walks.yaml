# A unit that has gone down must take no more steps of its own.
rules: {fallen_state: dead}
states: {dead: {can_act: false}}
techniques:
  reckless_dash: {effects: [{add_health: -10, who: user}, {move: east, squares: 3}]}
creatures:
  runner:
    extends: foe
    techniques: [reckless_dash]
    triggers: {flinch: {on_hit: taken, effects: [{move: east, squares: 3}]}}
  dying_runner: {extends: runner, health: 10}
scenes:
  hale: {extends: pair, units: {bo: {creature: runner}}}
  dying: {extends: pair, units: {bo: {creature: dying_runner}}}
tests:
  control_the_living_finish_a_dash:
    scene: hale
    beats: 2
    orders: [{unit: bo, use: reckless_dash}]
    end: {units: {bo: {at: [5, 1]}}}
  control_the_living_flinch:
    extends: control_the_living_finish_a_dash
    orders: [{unit: ann, use: mid_cut, target: bo}]
  the_dead_do_not_finish_a_dash:
    scene: dying
    beats: 2
    orders: [{unit: bo, use: reckless_dash}]
    end: {units: {bo: {state: dead, at: [2, 1]}}}
  the_dead_do_not_flinch:
    extends: the_dead_do_not_finish_a_dash
    orders: [{unit: ann, use: mid_cut, target: bo}]
