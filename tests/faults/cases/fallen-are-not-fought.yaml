# Sweeps, flurries and slow blows must pass over the fallen, unless they ask for them.
rules: {fallen_state: dead}
states: {dead: {can_act: false}}
techniques:
  sweep: {attack: {height: {mid: 1}}, target: {all: true}}
  flurry: {attack: {height: {mid: 1}}, effects: [strike, strike, strike]}
  slow_cut: {extends: mid_cut, beats: 2}
  coup: {extends: mid_cut, target: {who: {state: dead}}}
  far_cut: {extends: mid_cut, target: {range: 3}}
creatures:
  master: {extends: fighter, techniques: [sweep, flurry, slow_cut, coup, far_cut, mid_cut]}
  frail: {extends: foe, health: 10}
scenes:
  hall:
    extends: pair
    units: {ann: {creature: master}, bo: {creature: frail}, cy: {creature: foe, at: [0, 1]}, di: {creature: fighter, at: [3, 1]}}
tests:
  a_second_sweep:
    scene: hall
    beats: 2
    orders: [{unit: ann, use: sweep}, {unit: ann, use: sweep}]
    count: [{event: strike, target: bo, times: 1}]
  a_flurry: {extends: a_second_sweep, orders: [{unit: ann, use: flurry, target: bo}]}
  an_attack_with_only_a_range: {extends: a_second_sweep, orders: [{unit: ann, use: far_cut}, {unit: ann, use: far_cut}]}
  a_slow_blow_picks_again:
    extends: a_second_sweep
    orders: [{unit: ann, use: slow_cut}, {unit: di, use: mid_cut, target: bo}]
    expect: [{event: strike, unit: ann, target: cy}]
  control_a_blow_that_asks_for_the_dead:
    scene: hall
    beats: 2
    orders: [{unit: ann, use: mid_cut, target: bo}, {unit: ann, use: coup}]
    count: [{event: strike, target: bo, times: 2}]
