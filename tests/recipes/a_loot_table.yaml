scenes:
  road: {extends: yard, units: {bo: {creature: bandit, health: 1}}}
tests:
  drops_follow_their_weights:
    scene: road
    seeds: 4000
    beats: 1
    orders: [{unit: ann, use: slash}]
    always: [{every: attribute, is: {unit: ann, attribute: coins, value: {at_least: 2, at_most: 12}}}]
    rates:
      - {runs: attribute, at_least: 57%, at_most: 63%}
      - {runs: {event: signal, signal: gem_dropped}, at_least: 8%, at_most: 12%}
      - {mean: value, of: attribute, at_least: 6.8, at_most: 7.2}
