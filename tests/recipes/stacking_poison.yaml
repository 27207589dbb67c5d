scenes:
  den: {extends: yard, units: {ann: {techniques: [envenom]}, bo: {health: 200, techniques: [antidote]}}}
tests:
  six_doses_make_five_stacks:
    scene: den
    beats: 15
    orders: [&dose {unit: ann, use: envenom}, *dose, *dose, *dose, *dose, *dose]
    expect:
      - {event: health, beat: 3, amount: -6}
      - {event: health, beat: 5, amount: -12}
      - {event: health, beat: 7, amount: -15}
    end: {units: {bo: {health: 137, without: poisoned}}}
  an_antidote_takes_two:
    scene: den
    beats: 5
    orders: [*dose, *dose, *dose, {unit: bo, use: antidote, beat: 4}]
    expect: [{event: health, beat: 5, amount: -3}]
    end: {units: {bo: {stacks: {poisoned: 1}}}}
