scenes:
  brawl:
    extends: yard
    units: {ann: {creature: brute}, bo: {creature: brute, attributes: {strength: 5}}}
tests:
  each_point_adds_a_twentieth:
    scene: brawl
    beats: 1
    orders: [{unit: ann, use: slash}, {unit: bo, use: slash}]
    end: {units: {ann: {health: 45}, bo: {health: 42}}}
