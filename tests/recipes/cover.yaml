scenes:
  street:
    extends: field
    map: |
      ..........
      ..........
      .....=....
    units: {bo: {at: [6, 2]}, cy: {creature: soldier, team: west, at: [9, 2]}}
  too_far_back: {extends: street, units: {bo: {at: [7, 2]}}}
tests:
  it_blocks_from_one_side:
    scene: street
    seeds: 4000
    beats: 1
    orders: [{unit: ann, use: shoot}, {unit: cy, use: shoot}]
    forbid: [{event: strike, unit: ann, part: [left_leg, right_leg]}, {event: strike, unit: cy, result: blocked}]
    rates: [{every: {event: strike, unit: ann}, is: {result: blocked}, at_least: 52%, at_most: 58%}]
  it_hides_only_the_next_square:
    {scene: too_far_back, beats: 1, orders: [{unit: ann, use: shoot}], end: {units: {bo: {health: 52}}}}
