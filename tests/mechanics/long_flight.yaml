# Ann minds only the nearer throng, so she runs from each to the other. She must stop long before her squares run out.
techniques:
  bolt: {effects: [{move: away, target: {relation: enemy}, squares: 1000}]}
creatures:
  runner: {extends: fighter, techniques: {add: [bolt]}}
scenes:
  throngs:
    size: [22, 4]
    units:
      ann: {creature: runner, at: [2, 1]}
      west_1: {creature: foe, at: [0, 0]}
      west_2: {creature: foe, at: [0, 1]}
      west_3: {creature: foe, at: [0, 2]}
      west_4: {creature: foe, at: [0, 3]}
      west_5: {creature: foe, at: [1, 0]}
      west_6: {creature: foe, at: [1, 1]}
      west_7: {creature: foe, at: [1, 2]}
      west_8: {creature: foe, at: [1, 3]}
      east_1: {creature: foe, at: [20, 0]}
      east_2: {creature: foe, at: [20, 1]}
      east_3: {creature: foe, at: [20, 2]}
      east_4: {creature: foe, at: [20, 3]}
      east_5: {creature: foe, at: [21, 0]}
      east_6: {creature: foe, at: [21, 1]}
      east_7: {creature: foe, at: [21, 2]}
      east_8: {creature: foe, at: [21, 3]}
tests:
  a_flight_between_two_throngs_ends:
    scene: throngs
    beats: 1
    orders: [{unit: ann, use: bolt}]
    count: [{event: move, unit: ann, times: {at_least: 16, at_most: 500}}]
