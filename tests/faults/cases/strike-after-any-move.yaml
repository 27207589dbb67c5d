# A strike must check its reach after the user's own retreat, a teleport or a new wall, and still land after a charge.
techniques:
  cut_and_run: {extends: mid_cut, effects: [strike, {move: north}, {move: west}, strike]}
  banish_and_cut: {extends: mid_cut, effects: [{teleport: east, who: target, squares: 5}, strike]}
  wall_and_shoot: {extends: shoot, effects: [{set_terrain: wall, at: [3, 1]}, strike]}
  charge: {extends: mid_cut, target: {range: 6}, effects: [{move: toward, squares: 6}, strike]}
creatures:
  duelist: {extends: fighter, techniques: [cut_and_run, banish_and_cut, wall_and_shoot, charge]}
scenes:
  close: {extends: pair, units: {ann: {creature: duelist}}}
  apart: {extends: close, units: {bo: {at: [6, 1]}}}
tests:
  after_a_retreat: {scene: close, beats: 1, orders: [{unit: ann, use: cut_and_run}], end: {units: {bo: {health: 90}}}}
  after_a_teleport: {scene: close, beats: 1, orders: [{unit: ann, use: banish_and_cut}], end: {units: {bo: {health: 100}}}}
  after_a_wall: {extends: after_a_teleport, scene: apart, orders: [{unit: ann, use: wall_and_shoot}]}
  control_after_a_charge: {extends: after_a_retreat, scene: apart, orders: [{unit: ann, use: charge}]}
