scenes:
  hall:
    extends: field
    map: |
      ..#...
      ..#...
      ..+...
    units: {ann: {techniques: {add: [open, shut]}}, bo: {at: [5, 2]}}
tests:
  arrows_pass_only_while_it_is_open:
    scene: hall
    beats: 5
    orders:
      - &shot {unit: ann, use: shoot, target: bo}
      - {unit: ann, use: open, at: [2, 2]}
      - *shot
      - {unit: ann, use: shut, at: [2, 2]}
      - *shot
    expect:
      - {event: refuse, beat: 1, reason: out_of_sight}
      - {event: strike, beat: 3, damage: 8}
      - {event: refuse, beat: 5, reason: out_of_sight}
  so_do_steps:
    scene: hall
    beats: 3
    orders: [&step {unit: ann, use: walk, at: [4, 2]}, {unit: ann, use: open}, *step]
    expect: [{event: refuse, beat: 1, reason: cannot_move}]
    end: {units: {ann: {at: [4, 2]}}}
