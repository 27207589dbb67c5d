scenes:
  bare: {extends: yard, units: {ann: {techniques: [drain]}}}
  mailed: {extends: bare, units: {bo: {armor: [mail]}}}
tests:
  half_of_12_comes_back:
    scene: bare
    beats: 2
    orders: [{unit: bo, use: burn}, {unit: ann, use: drain, beat: 2}]
    end: {units: {ann: {health: 46}, bo: {health: 48}}}
  armor_lessens_it: {extends: half_of_12_comes_back, scene: mailed, end: {units: {ann: {health: 42}, bo: {health: 56}}}}
