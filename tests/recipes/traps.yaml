scenes:
  trail:
    extends: trapped
    map: |
      ...x......
    units: {ann: {creature: soldier, at: [1, 0]}, bo: {creature: soldier, at: [0, 0]}}
tests:
  it_catches_the_first_and_no_other:
    scene: trail
    beats: 3
    orders: [&go {unit: ann, use: walk, at: [9, 0]}, *go, {unit: bo, use: walk, at: [9, 0], beat: 3}]
    expect: [{event: wound, unit: ann, part: [left_leg, right_leg], damage: 10}, {event: terrain, at: [3, 0]}]
    count: [{event: move, unit: ann, beat: 1, times: 2}]
    end: {units: {ann: {health: 50}, bo: {at: [6, 0], health: 60}}}
