# What becomes of a move, and of the rest of its technique, when something reacts to it.
statuses:
  watchful:
    triggers:
      parting: {on_depart: reach, repeatable: true, effects: [{use: swing, who: user, target: target}]}
  overwatch:
    triggers:
      shot: {on_approach: 3, who: {relation: enemy}, effects: [{use: shoot, who: user, target: target}]}
  gripping:
    triggers:
      hold: {on_depart: 1, repeatable: true, halts: true, effects: [{say: Stay.}]}
  rooting:
    triggers:
      root: {on_approach: 3, effects: [{add_status: rooted, who: target}]}
  repelling:
    triggers:
      shove: {on_approach: 1, effects: [{move: away, who: target, squares: 2}]}
  walling:
    triggers:
      raise: {on_approach: 5, effects: [{set_terrain: wall, at: [4, 1]}]}
  walling_ahead:
    triggers:
      raise: {on_approach: 7, effects: [{set_terrain: wall, at: [4, 1]}]}
  swelling:
    triggers:
      swell: {on_step: true, effects: [{become: giant}]}
  skittish:
    triggers:
      shy: {on_approach: 1, effects: [{move: east, who: user, squares: 2}]}
  rooted: {modifiers: [{stat: move_squares, set: 0}]}
  lame:
    triggers:
      ache: {on_step: true, repeatable: true, effects: [{add_health: -1}]}
techniques:
  run_east: {effects: [{move: east, squares: 6}]}
  rush: {target: {who: {relation: enemy}, range: any}, effects: [{move: toward, squares: 9}, {add_health: -7}]}
  blink_east: {effects: [{teleport: east, squares: 6}]}
  hurl: {target: {who: {relation: enemy}, range: 1}, effects: [{move: away, who: target, squares: 4}]}
creatures:
  runner: {extends: foe, techniques: [run_east, rush, blink_east, dash]}
  frail_runner: {extends: runner, health: 5}
  giant: {extends: runner, size: 2}
  wrestler: {extends: fighter, techniques: [hurl]}
scenes:
  lane: {size: [12, 3], units: {ann: {creature: wrestler, at: [8, 1]}, bo: {creature: runner, at: [0, 1]}}}
  clinch: {extends: lane, units: {ann: {at: [1, 1], statuses: [watchful]}, bo: {at: [2, 1], statuses: [lame]}}}
  grip: {extends: clinch, units: {ann: {statuses: [gripping]}}}
  ambush: {extends: lane, units: {ann: {statuses: [overwatch]}}}
  deadly_ambush: {extends: ambush, units: {bo: {creature: frail_runner}}}
  snare: {extends: lane, units: {ann: {statuses: [rooting]}}}
  ward: {extends: lane, units: {ann: {statuses: [repelling]}}}
  barricade: {extends: lane, units: {ann: {statuses: [walling]}}}
  far_barricade: {extends: lane, units: {ann: {statuses: [walling_ahead]}}}
  short_lane: {size: [7, 3], units: {bo: {creature: runner, at: [0, 1], statuses: [swelling]}}}
  chase: {extends: lane, units: {ann: {statuses: [skittish]}, bo: {statuses: [watchful]}}}
tests:
  each_step_costs_the_lame:
    {scene: clinch, beats: 1, orders: [{unit: bo, use: run_east}], end: {units: {bo: {at: [8, 1], health: 84}}}}
  a_teleport_draws_nothing:
    {scene: clinch, beats: 1, orders: [{unit: bo, use: blink_east}], end: {units: {bo: {at: [8, 1], health: 100}}}}
  nor_does_a_shove:
    {scene: clinch, beats: 1, orders: [{unit: ann, use: hurl}], end: {units: {bo: {at: [6, 1], health: 100}}}}
  a_halt_on_leaving_comes_before_the_step:
    {scene: grip, beats: 1, orders: [{unit: bo, use: run_east}], forbid: [{event: move}], expect: [{event: say}]}
  the_technique_goes_on_after_a_shot:
    scene: ambush
    beats: 1
    orders: [{unit: bo, use: rush}]
    expect: [{event: move, to: [5, 1]}, {event: strike, unit: ann}, {event: move, to: [6, 1]}]
    end: {units: {ann: {health: 93}, bo: {at: [7, 1]}}}
  but_not_after_a_fatal_one:
    scene: deadly_ambush
    beats: 1
    orders: [{unit: bo, use: rush}]
    forbid: [{event: move, to: [6, 1]}]
    end: {units: {ann: {health: 100}}}
  one_that_is_rooted_stops:
    {scene: snare, beats: 1, orders: [{unit: bo, use: rush}], end: {units: {bo: {at: [5, 1]}}}}
  one_that_is_thrown_back_stops:
    {scene: ward, beats: 1, orders: [{unit: bo, use: rush}], end: {units: {bo: {at: [5, 1]}}}}
  a_wall_that_rises_some_steps_ahead_stops_it_too:
    {scene: far_barricade, beats: 1, orders: [{unit: bo, use: run_east}], end: {units: {bo: {at: [3, 1]}}}}
  one_that_grows_on_the_way_stays_on_the_map:
    {scene: short_lane, beats: 1, orders: [{unit: bo, use: run_east}], end: {units: {bo: {at: [5, 1]}}}}
  a_route_that_is_closed_is_planned_again:
    scene: barricade
    beats: 1
    orders: [{unit: bo, use: rush}]
    forbid: [{event: move, to: [4, 1]}]
    end: {units: {bo: {at: [7, 1]}}}
  a_reaction_can_draw_one:
    scene: chase
    beats: 1
    orders: [{unit: bo, use: rush}]
    expect: [{event: move, unit: bo, to: [7, 1]}, {event: strike, unit: bo}, {event: move, unit: ann, to: [9, 1]}]
