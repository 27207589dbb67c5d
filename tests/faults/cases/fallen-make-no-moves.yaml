# A unit that has gone down must not swap, turn or strike back by its own doing, but others can still drag it.
rules: {fallen_state: dead}
states: {dead: {can_act: false}}
techniques:
  drag: {target: {who: {state: dead}}, effects: [{move: east, who: target, squares: 2}]}
creatures:
  frail: {extends: foe, health: 10}
  swapper: {extends: frail, triggers: {go: {on_hit: taken, effects: [{swap: source}]}}}
  spinner: {extends: frail, triggers: {go: {on_hit: taken, effects: [{turn: east}]}}}
  avenger: {extends: frail, triggers: {go: {on_hit: taken, effects: [{use: mid_cut, target: source}]}}}
  lasher: {extends: frail, triggers: {go: {on_hit: taken, effects: [{strike: true, who: source}]}}}
  porter: {extends: fighter, techniques: [drag, mid_cut]}
scenes:
  plain: {extends: pair, units: {ann: {creature: porter}, bo: {creature: frail}}}
  swap: {extends: pair, units: {bo: {creature: swapper}}}
  spin: {extends: pair, units: {bo: {creature: spinner}}}
  avenge: {extends: pair, units: {bo: {creature: avenger}}}
  lash: {extends: pair, units: {bo: {creature: lasher}}}
tests:
  control_it_lies_still:
    scene: plain
    beats: 2
    orders: [{unit: ann, use: mid_cut}]
    end: {units: {ann: {health: 100}, bo: {state: dead, at: [2, 1], facing: west}}}
  no_swap: {extends: control_it_lies_still, scene: swap}
  no_spin: {extends: control_it_lies_still, scene: spin}
  no_riposte: {extends: control_it_lies_still, scene: avenge}
  no_bare_strike: {extends: control_it_lies_still, scene: lash}
  a_corpse_can_be_dragged:
    scene: plain
    beats: 2
    orders: [{unit: ann, use: mid_cut}, {unit: ann, use: drag}]
    end: {units: {bo: {at: [4, 1]}}}
