# Costly ground, doors, heights and large creatures, where they meet the rest of the language.
terrain:
  mud: {glyph: m, cost: 3}
  mire: {glyph: M, cost: 9}
  smoke: {glyph: s, opaque: true}
  door: {glyph: d, solid: true}
  hill: {glyph: h, elevation: 2}
techniques:
  hop: {target: {square: true, range: any}, effects: [{move: toward, squares: 2}]}
  hurl: {target: {who: {relation: enemy}, range: 1}, effects: [{move: away, who: target, squares: 3}]}
  open: {target: {terrain: door, range: 1}, effects: [{set_terrain: floor}]}
  swell: {effects: [{become: ogre, who: user}]}
  entomb: {effects: [{set_terrain: wall, at: [3, 1]}]}
  circle: {target: {who: {relation: enemy}, range: any}, effects: [{move: behind, squares: 9}]}
behaviors:
  go_in: {steps: [open]}
creatures:
  ogre: {extends: foe, size: 2}
  scout:
    extends: fighter
    techniques: {add: [hop, hurl, open, swell, entomb, circle]}
    modifiers: [{stat: damage_dealt, add: user.elevation - target.elevation}]
scenes:
  marsh:
    map: |
      .Mmmm..
    units: {ann: {creature: scout, at: [0, 0]}, bo: {creature: foe, at: [6, 0]}}
  wrestle: {extends: marsh, units: {bo: {at: [1, 0]}}}
  haze:
    map: |
      ..s..
    units: {ann: {creature: scout, at: [0, 0]}, bo: {creature: foe, at: [4, 0]}}
  porch:
    map: |
      .d.
    units: {ann: {creature: scout, at: [0, 0], behavior: go_in}}
  knoll:
    map: |
      h..
    units: {ann: {creature: scout, at: [0, 0]}, bo: {creature: foe, at: [1, 0]}}
  field:
    size: [8, 5]
    areas: {east: {from: [3, 0], to: [7, 4]}}
    units: {ann: {creature: scout, at: [1, 2]}, bo: {creature: ogre, at: [2, 1], facing: west}}
  cell:
    map: |
      ...
    units: {ann: {creature: scout, at: [0, 0]}}
tests:
  the_first_step_is_allowed_whatever_it_costs:
    {scene: marsh, beats: 1, orders: [{unit: ann, use: hop, at: [5, 0]}], end: {units: {ann: {at: [1, 0]}}}}
  mud_does_not_shorten_a_shove:
    {scene: wrestle, beats: 1, orders: [{unit: ann, use: hurl}], end: {units: {bo: {at: [4, 0]}}}}
  smoke_hides_but_can_be_crossed:
    scene: haze
    beats: 2
    orders: [{unit: ann, use: hop, at: [2, 0]}, {unit: ann, use: shoot}]
    expect: [{event: move, to: [2, 0]}, {event: strike}]
  a_step_opens_the_nearest_door:
    {scene: porch, beats: 1, expect: [{event: terrain, terrain: floor}]}
  high_ground_adds_to_a_blow:
    {scene: knoll, beats: 1, orders: [{unit: ann, use: mid_cut}], expect: [{event: strike, force: 12}]}
  any_square_puts_a_large_unit_in_an_area:
    {scene: field, beats: 1, end: {units: {bo: {in: east}}}}
  its_arcs_are_from_its_center:
    {scene: field, beats: 1, orders: [{unit: ann, use: mid_cut}], expect: [{event: strike, arc: front}]}
  behind_it_is_past_all_of_it:
    {scene: field, beats: 1, orders: [{unit: ann, use: circle}], end: {units: {ann: {at: [4, 1]}}}}
  a_wall_puts_all_of_it_out:
    {scene: field, beats: 1, orders: [{unit: ann, use: entomb}], end: {units: {bo: {at: [2, 2]}}}}
  one_that_grows_is_given_room:
    scene: field
    beats: 1
    orders: [{unit: ann, use: swell}]
    end: {units: {ann: {creature: ogre, at: [0, 2]}}}
  or_with_none_stays_as_it_is:
    scene: cell
    beats: 1
    orders: [{unit: ann, use: swell}]
    expect: [{event: no_room}]
    end: {units: {ann: {creature: scout}}}
