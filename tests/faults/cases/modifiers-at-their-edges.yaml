# Modifiers must add before they multiply, go past 100 times, and reach both ends of a blow.
statuses:
  weak: {modifiers: [{stat: damage_dealt, add: -15}]}
  strong: {modifiers: [{stat: damage_dealt, add: 10}]}
  doubled: {modifiers: [{stat: damage_dealt, times: 2}]}
  huge: {modifiers: [{stat: damage_dealt, times: 100}]}
  tough: {modifiers: [{stat: damage_taken, add: -3}]}
  immune: {modifiers: [{stat: damage_taken, set: 0}]}
  proof: {modifiers: [{stat: damage_taken, times: 0}]}
  blind: {modifiers: [{stat: accuracy, add: -1}]}
  sure: {modifiers: [{stat: accuracy, add: 1}]}
  short: {modifiers: [{stat: range, add: -11}]}
scenes:
  weak_and_strong: {extends: pair, units: {ann: {statuses: [weak, doubled, strong]}}}
  huge_and_doubled: {extends: pair, units: {ann: {statuses: [huge, doubled]}}}
  doubled_on_tough: {extends: pair, units: {ann: {statuses: [doubled]}, bo: {statuses: [tough]}}}
  strong_on_immune: {extends: pair, units: {ann: {statuses: [strong]}, bo: {statuses: [immune]}}}
  strong_on_proof: {extends: pair, units: {ann: {statuses: [strong]}, bo: {statuses: [proof]}}}
  blind_and_sure: {extends: pair, units: {ann: {statuses: [blind, sure]}}}
  short_sighted: {extends: pair, units: {ann: {statuses: [short]}, bo: {at: [3, 1]}}}
tests:
  a_sum_may_pass_below_zero_on_the_way:
    scene: weak_and_strong
    beats: 1
    orders: [{unit: ann, use: mid_cut}]
    expect: [{event: strike, force: 10}]
  opposite_accuracies_cancel: {extends: a_sum_may_pass_below_zero_on_the_way, scene: blind_and_sure}
  a_product_is_not_capped:
    {extends: a_sum_may_pass_below_zero_on_the_way, scene: huge_and_doubled, expect: [{event: strike, force: 2000}]}
  the_defenders_come_after:
    {extends: a_sum_may_pass_below_zero_on_the_way, scene: doubled_on_tough, expect: [{event: strike, force: 17}]}
  set_to_nothing: {extends: a_sum_may_pass_below_zero_on_the_way, scene: strong_on_immune, expect: [{event: strike, force: 0}]}
  times_nothing: {extends: set_to_nothing, scene: strong_on_proof}
  a_range_shrinks:
    scene: short_sighted
    beats: 1
    orders: [{unit: ann, use: shoot, target: bo}]
    expect: [{event: refuse, reason: out_of_range}]
