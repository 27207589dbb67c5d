# A chaser with a route to each of two enemies behind walls must reach one of them.
techniques:
  step: {effects: [{move: toward}]}
behaviors:
  chase: {steps: [{use: swing}, {use: step, target: {relation: enemy}}]}
creatures:
  chaser: {extends: fighter, techniques: [swing, step], behavior: chase}
scenes:
  one_enemy:
    map: |
      ###########
      ###.......#
      #########.#
      #.........#
      #.#########
      #.......###
      ###########
    units:
      ann: {creature: chaser, at: [5, 3]}
      bo: {creature: foe, at: [3, 1]}
  two_enemies:
    extends: one_enemy
    units:
      cy: {creature: foe, at: [7, 5]}
tests:
  control_it_goes_round_the_wall:
    scene: one_enemy
    beats: 40
    expect: [{event: strike, unit: ann}]
  it_reaches_one_of_two: {extends: control_it_goes_round_the_wall, scene: two_enemies}
