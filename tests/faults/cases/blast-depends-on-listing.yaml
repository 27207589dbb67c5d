# A blast must push two units in a row alike, in whichever order the scene lists them.
techniques:
  blast:
    target: {who: {relation: enemy}, range: 3, all: true}
    effects: [{move: away, who: target, squares: 2}]
creatures:
  mage: {extends: fighter, techniques: [blast]}
scenes:
  far_listed_first:
    size: [12, 3]
    units:
      ann: {creature: mage, at: [1, 1]}
      far: {creature: foe, at: [3, 1]}
      near: {creature: foe, at: [2, 1]}
  near_listed_first:
    size: [12, 3]
    units:
      ann: {creature: mage, at: [1, 1]}
      near: {creature: foe, at: [2, 1]}
      far: {creature: foe, at: [3, 1]}
tests:
  control_far_listed_first:
    scene: far_listed_first
    beats: 1
    orders: [{unit: ann, use: blast}]
    end: {units: {near: {at: [4, 1]}, far: {at: [5, 1]}}}
  near_listed_first: {extends: control_far_listed_first, scene: near_listed_first}
