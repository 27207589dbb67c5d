techniques:
  blink: {effects: [{teleport: east, squares: 5}]}
scenes:
  melee:
    extends: yard
    units:
      ann: {statuses: [alert]}
      bo: {speed: 110, techniques: {add: [blink]}}
      cy: {creature: soldier, team: east, at: [2, 1]}
  unguarded: {extends: melee, units: {ann: {state: fallen}}}
tests:
  only_the_first_in_a_beat_is_struck:
    scene: melee
    beats: 1
    orders: [&bo_goes {unit: bo, use: walk, at: [15, 2]}, {unit: cy, use: walk, at: [15, 1]}]
    expect: [{event: strike, target: bo}, {event: move, unit: bo, to: [3, 2]}]
    end: {units: {bo: {at: [8, 2], health: 48}, cy: {health: 60}}}
  the_next_beat_brings_another:
    scene: melee
    beats: 2
    orders: [*bo_goes, {unit: cy, use: walk, at: [15, 1], beat: 2}]
    end: {units: {bo: {health: 48}, cy: {health: 48}}}
  a_teleport_is_safe:
    {scene: melee, beats: 1, orders: [{unit: bo, use: blink}], end: {units: {bo: {at: [7, 2], health: 60}}}}
  the_fallen_do_not_try:
    {scene: unguarded, beats: 1, orders: [*bo_goes], forbid: [strike, fail], end: {units: {bo: {at: [8, 2]}}}}
