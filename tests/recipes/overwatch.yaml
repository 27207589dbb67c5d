scenes:
  lane: {extends: yard, units: {ann: {techniques: [keep_watch]}, bo: {at: [12, 2]}}}
tests:
  one_shot_at_the_first_step_in_range:
    scene: lane
    beats: 2
    orders: [&watch {unit: ann, use: keep_watch}, {unit: bo, use: walk, target: ann, beat: 2}]
    expect: [{event: move, to: [9, 2]}, {event: strike, damage: 8}, {event: move, to: [8, 2]}]
    end: {units: {ann: {without: watching}, bo: {at: [6, 2], health: 52}}}
  each_watch_has_its_shot:
    scene: lane
    beats: 4
    orders:
      - *watch
      - {unit: bo, use: walk, target: ann, beat: 2}
      - {unit: ann, use: keep_watch, beat: 3}
      - {unit: bo, use: walk, target: ann, beat: 4}
    end: {units: {bo: {health: 44}}}
  it_lapses:
    scene: lane
    beats: 3
    orders: [*watch, {unit: bo, use: walk, target: ann, beat: 3}]
    end: {units: {bo: {at: [6, 2], health: 60}}}
