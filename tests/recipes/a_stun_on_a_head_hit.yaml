scenes:
  bare: {extends: yard, units: {bo: {creature: recruit}}}
  helmed: {extends: bare, units: {bo: {armor: [mail]}}}
tests:
  a_head_hit_costs_two_beats:
    scene: bare
    beats: 4
    orders:
      - {unit: ann, use: at_head}
      - {unit: bo, use: slash, beat: 2}
      - {unit: bo, use: slash, beat: 3}
      - {unit: bo, use: slash, beat: 4}
    expect:
      - {event: refuse, beat: 2, reason: cannot_act}
      - {event: refuse, beat: 3, reason: cannot_act}
      - {event: strike, beat: 4, unit: bo}
  a_hit_elsewhere_does_not:
    {scene: bare, beats: 1, orders: [{unit: ann, use: at_chest}], expect: [strike], forbid: [status]}
  nor_does_a_light_one:
    scene: helmed
    beats: 1
    orders: [{unit: ann, use: at_head}]
    expect: [{event: strike, damage: 4}]
    forbid: [status]
