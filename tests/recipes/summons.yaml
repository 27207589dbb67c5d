scenes:
  glade: {extends: yard, units: {ann: {techniques: [call_wolves]}, bo: {at: [6, 2]}}}
tests:
  two_come_and_fight_and_fade:
    scene: glade
    beats: 6
    orders: [{unit: ann, use: call_wolves}, {unit: ann, use: call_wolves}]
    expect: [{event: refuse, reason: requirement}]
    count:
      - {event: spawn, creature: wolf, times: 2}
      - {event: strike, unit: wolf, target: bo, damage: 5, times: 6}
      - {event: remove, beat: 6, times: 2}
    end: {creatures: {wolf: 0}}
