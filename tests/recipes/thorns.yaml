scenes:
  near: {extends: yard, units: {ann: {statuses: [thorny]}, bo: {statuses: [thorny], armor: [mail]}}}
  far: {extends: near, units: {bo: {at: [3, 2]}}}
tests:
  a_quarter_of_the_force_comes_back_once:
    {scene: near, beats: 1, orders: [{unit: ann, use: slash}], end: {units: {ann: {health: 57}, bo: {health: 56}}}}
  an_archer_is_safe:
    {scene: far, beats: 1, orders: [{unit: ann, use: shoot}], expect: [strike], end: {units: {ann: {health: 60}}}}
