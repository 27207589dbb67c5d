# A sweep that fells a banner's bearer must do the same to its friend, whichever of them the scene lists first.
statuses:
  ward: {modifiers: [{stat: protection, add: 5, aura: {relation: ally}}]}
techniques:
  sweep: {attack: {height: {mid: 1}}, target: {all: true}}
creatures:
  reaper: {extends: fighter, techniques: [sweep]}
  priest: {extends: foe, health: 10, statuses: [ward]}
scenes:
  priest_first:
    size: [3, 1]
    units: {ann: {creature: reaper, at: [1, 0]}, bo: {creature: priest, at: [0, 0]}, cy: {creature: foe, at: [2, 0]}}
  priest_last:
    size: [3, 1]
    units: {ann: {creature: reaper, at: [1, 0]}, cy: {creature: foe, at: [2, 0]}, bo: {creature: priest, at: [0, 0]}}
tests:
  last: {scene: priest_last, beats: 1, orders: [{unit: ann, use: sweep}], end: {units: {cy: {health: 95}}}}
  first: {extends: last, scene: priest_first}
