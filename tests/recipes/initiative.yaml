behaviors:
  close_in: {steps: [slash, {use: walk, target: {relation: enemy}}]}
scenes:
  crypt:
    extends: encounter
    size: [8, 1]
    units:
      ann: {creature: delver, team: west, at: [0, 0], behavior: close_in, speed: 105}
      bo: {creature: delver, team: east, at: [5, 0], behavior: close_in}
tests:
  # Whoever is first has to walk. Ann wins 280 of the 400 rolls, and half of the 15 ties: 71.9%.
  five_more_speed_goes_first_more_often:
    scene: crypt
    seeds: 4000
    beats: 1
    count: [{event: move, times: 4}, {event: strike, times: 3}]
    rates: [{runs: {event: move, unit: ann}, at_least: 69.5%, at_most: 74.5%}]
