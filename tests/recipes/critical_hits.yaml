techniques:
  flurry: {extends: at_chest, effects: [strike, strike]}
scenes:
  duel:
    extends: yard
    units: {ann: {creature: duelist}, bo: {creature: duelist, attributes: {luck: 0}}}
  hurried: {extends: duel, units: {ann: {techniques: [flurry]}}}
tests:
  luck_raises_the_chance_of_double_damage:
    scene: duel
    seeds: 4000
    beats: 1
    orders: [{unit: ann, use: at_chest}, {unit: bo, use: at_chest}]
    forbid: [{event: strike, damage: {at_least: 13, at_most: 23}}]
    rates:
      - {every: {event: strike, unit: ann}, is: {damage: 24}, at_least: 18%, at_most: 22%}
      - {every: {event: strike, unit: bo}, is: {damage: 24}, at_least: 4%, at_most: 6%}
  # If the two shared a draw, only 20% of runs would have one.
  each_blow_of_a_beat_has_its_own_draw:
    scene: hurried
    seeds: 4000
    beats: 1
    orders: [{unit: ann, use: flurry}]
    count: [{event: strike, times: 2}]
    rates: [{runs: {event: strike, damage: 24}, at_least: 33%, at_most: 39%}]
