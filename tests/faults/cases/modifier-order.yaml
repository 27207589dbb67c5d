# Multipliers of 100, 100, 0.01 and 0.01 must cancel out in any order.
statuses:
  giant: {modifiers: [{stat: damage_dealt, times: 100}]}
  blessed: {modifiers: [{stat: damage_dealt, times: 100}]}
  shrunk: {modifiers: [{stat: damage_dealt, times: 0.01}]}
  cursed: {modifiers: [{stat: damage_dealt, times: 0.01}]}
scenes:
  by_turns: {extends: pair, units: {ann: {statuses: [giant, shrunk, blessed, cursed]}}}
  large_first: {extends: pair, units: {ann: {statuses: [giant, blessed, shrunk, cursed]}}}
tests:
  control_by_turns:
    scene: by_turns
    beats: 1
    orders: [{unit: ann, use: mid_cut, target: bo}]
    expect: [{event: strike, unit: ann, damage: 10}]
  large_first: {extends: control_by_turns, scene: large_first}
