scenes:
  cave:
    extends: field
    map: |
      .....#....
      ..........
      ..........
      .....#....
    units: {ann: {at: [4, 3]}, bo: {creature: giant, at: [1, 0]}}
  wide_cave:
    extends: cave
    map: |
      ..........
      ..........
      ..........
      .....#....
tests:
  its_far_corner_is_in_reach:
    scene: cave
    beats: 1
    orders: [{unit: ann, use: slash}, {unit: bo, use: slash}]
    end: {units: {ann: {health: 48}, bo: {health: 188}}}
  a_gap_of_two_stops_it:
    scene: cave
    beats: 1
    orders: [{unit: bo, use: walk, at: [7, 0]}]
    expect: [{event: refuse, reason: cannot_move}]
  a_gap_of_three_does_not:
    {scene: wide_cave, beats: 1, orders: [{unit: bo, use: walk, at: [7, 0]}], end: {units: {bo: {at: [7, 0]}}}}
