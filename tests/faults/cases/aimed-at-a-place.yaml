# An attack that is aimed at an area or a square must strike only someone who stands there and is in reach.
scenes:
  yard:
    extends: pair
    areas: {far: {from: [9, 0], to: [11, 2]}, all: {from: [0, 0], to: [11, 2]}}
    units: {bo: {at: [10, 1]}}
  crowded: {extends: yard, units: {cy: {creature: foe, at: [0, 1]}}}
tests:
  a_far_area: {scene: yard, beats: 1, orders: [{unit: ann, use: mid_cut, area: far}], expect: [refuse], forbid: [strike]}
  an_area_that_holds_both: {extends: a_far_area, orders: [{unit: ann, use: mid_cut, area: all}]}
  an_empty_square: {extends: a_far_area, scene: crowded, orders: [{unit: ann, use: mid_cut, at: [2, 1]}]}
  control_a_near_square:
    scene: crowded
    beats: 1
    orders: [{unit: ann, use: mid_cut, at: [0, 1]}]
    expect: [{event: strike, target: cy}]
