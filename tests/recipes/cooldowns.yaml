scenes:
  drill: {extends: yard, units: {ann: {techniques: {add: [cleave]}, behavior: hew}, bo: {health: 200, body: null}}}
tests:
  every_fourth_blow_is_a_cleave:
    scene: drill
    beats: 8
    expect: [{event: strike, beat: 1, damage: 18}, {event: strike, beat: 5, damage: 18}]
    count: [{event: strike, technique: slash, times: 6}]
