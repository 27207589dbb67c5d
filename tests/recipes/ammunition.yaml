scenes:
  butts: {extends: yard, units: {ann: {creature: arbalester}, bo: {at: [8, 2]}}}
tests:
  five_bolts_and_no_more:
    scene: butts
    beats: 20
    expect: [{event: strike, beat: 2}, {event: strike, beat: 5}, {event: strike, beat: 6}, {event: strike, beat: 9}]
    count: [{event: strike, times: 5}, {event: technique, technique: reload, times: 2}]
    end: {units: {ann: {attributes: {loaded: 0, quiver: 0}}, bo: {health: 20}}}
