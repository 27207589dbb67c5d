scenes:
  proving: {extends: yard, units: {bo: {armor: [cuirass]}}}
tests:
  it_stops_20_in_all:
    scene: proving
    beats: 4
    orders: [&cut {unit: ann, use: at_chest}, *cut, *cut, *cut]
    expect:
      - {event: strike, absorbed: 8}
      - {event: strike, absorbed: 8}
      - {event: strike, absorbed: 4}
      - {event: break, armor: cuirass}
      - {event: strike, absorbed: 0}
    end: {units: {bo: {health: 32, armor: []}}}
