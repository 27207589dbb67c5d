scenes:
  slope:
    extends: field
    map: |
      .A............
      ..............
      .^...^^^......
    units: {ann: {creature: ranger}, bo: {creature: ranger, at: [4, 2]}}
  summit: {extends: slope, units: {ann: {at: [1, 0]}}}
  distant: {extends: slope, units: {bo: {at: [13, 2]}}}
  ridge:
    extends: field
    map: |
      .^^^^^
    units: {ann: {at: [0, 0]}, bo: null}
tests:
  one_level_is_a_quarter:
    scene: slope
    beats: 1
    orders: [{unit: ann, use: shoot}, {unit: bo, use: shoot}]
    end: {units: {ann: {health: 54}, bo: {health: 50}}}
  three_count_as_two:
    extends: one_level_is_a_quarter
    scene: summit
    end: {units: {ann: {health: 56}, bo: {health: 48}}}
  the_higher_shoots_farther:
    extends: one_level_is_a_quarter
    scene: distant
    expect: [{event: refuse, unit: bo}]
    end: {units: {ann: {health: 60}}}
  climbing_is_slow:
    {scene: ridge, beats: 1, orders: [{unit: ann, use: walk, at: [5, 0]}], end: {units: {ann: {at: [3, 0]}}}}
