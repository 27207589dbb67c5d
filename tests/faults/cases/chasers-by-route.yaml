# A chaser must go for whom it can reach: past a caged enemy, and to the nearer by route of two.
behaviors:
  hunt: {steps: [mid_cut, {use: dash, target: {relation: enemy}}]}
  stalk: {steps: [mid_cut, close_in]}
techniques:
  close_in: {effects: [{turn: toward}, {move: toward}], target: {who: {relation: enemy}}}
creatures:
  stalker: {extends: fighter, techniques: [close_in, mid_cut], behavior: stalk}
scenes:
  cage:
    map: |
      ..#.#.......
      ..###.......
      ............
    units: {ann: {creature: fighter, behavior: hunt, at: [0, 0]}, bo: {creature: foe, at: [3, 0]}, cy: {creature: foe, at: [11, 0]}}
  stalked: {extends: cage, units: {ann: {creature: stalker, behavior: stalk}}}
  seam:
    map: |
      .#..........
      #...........
    units: {ann: {creature: fighter, at: [0, 0]}, bo: {creature: foe, at: [3, 1]}, cy: {creature: foe, at: [1, 1]}}
tests:
  past_a_cage: {scene: cage, beats: 20, expect: [{event: strike, target: cy}]}
  past_a_cage_after_a_turn: {extends: past_a_cage, scene: stalked}
  no_arrow_passes_a_seam:
    scene: seam
    beats: 1
    orders: [{unit: ann, use: shoot, target: cy}]
    expect: [{event: refuse, reason: out_of_sight}]
