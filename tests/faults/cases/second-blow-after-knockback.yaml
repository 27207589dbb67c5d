# A sword that reaches 1 must not land a second blow on a foe whom the first has thrown 5 squares away.
techniques:
  bash_and_cut: {attack: {}, effects: [strike, {move: away, who: target, squares: 4}, strike]}
creatures:
  brute: {extends: fighter, techniques: [bash_and_cut]}
scenes:
  yard: {extends: pair, units: {ann: {creature: brute}}}
tests:
  a_foe_thrown_out_of_reach_is_not_hit_again:
    scene: yard
    beats: 1
    orders: [{unit: ann, use: bash_and_cut}]
    end: {units: {bo: {at: [6, 1], health: 90}}}
