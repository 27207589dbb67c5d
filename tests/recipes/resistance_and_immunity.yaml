scenes:
  forge: {extends: yard, units: {bo: {creature: salamander}}}
tests:
  cuts_do_less_and_fire_nothing:
    scene: forge
    beats: 2
    orders: [{unit: ann, use: slash}, {unit: ann, use: burn}]
    expect: [{event: strike, damage: 9}, {event: strike, damage: 0}]
    end: {units: {bo: {health: 51}}}
