# A row of units must be pulled, pushed or blown along as a whole, whichever of them the scene lists first.
techniques:
  vortex: {target: {who: {relation: enemy}, all: true}, effects: [{move: toward, who: target, squares: 2}]}
  gale: {target: {who: {relation: enemy}, all: true}, effects: [{move: east, who: target, squares: 2}]}
  banish: {target: {who: {relation: enemy}, all: true}, effects: [{teleport: east, who: target, squares: 1}]}
creatures:
  mage: {extends: fighter, techniques: [vortex, gale, banish]}
scenes:
  near_first:
    size: [12, 1]
    units: {ann: {creature: mage, at: [0, 0]}, bo: {creature: foe, at: [5, 0]}, cy: {creature: foe, at: [6, 0]}}
  far_first:
    size: [12, 1]
    units: {ann: {creature: mage, at: [0, 0]}, cy: {creature: foe, at: [6, 0]}, bo: {creature: foe, at: [5, 0]}}
tests:
  pulled:
    scene: near_first
    beats: 1
    orders: [{unit: ann, use: vortex}]
    end: {units: {bo: {at: [3, 0]}, cy: {at: [4, 0]}}}
  pulled_far_first: {extends: pulled, scene: far_first}
  blown: {extends: pulled, orders: [{unit: ann, use: gale}], end: {units: {bo: {at: [7, 0]}, cy: {at: [8, 0]}}}}
  blown_far_first: {extends: blown, scene: far_first}
  banished: {extends: pulled, orders: [{unit: ann, use: banish}], end: {units: {bo: {at: [6, 0]}, cy: {at: [7, 0]}}}}
  banished_far_first: {extends: banished, scene: far_first}
