# Two rooms with a planted lock-up, and their mended twins. It needs no other file.

terrain:
  floor: {glyph: "."}
  wall: {glyph: "#", solid: true}
  door: {glyph: "+", solid: true}

techniques:
  step: {effects: [{move: toward, squares: 1}]}
  unlock:
    costs: {keys: 1}
    target: {terrain: door, range: 1}
    effects: [{set_terrain: floor}]

creatures:
  thief: {team: guild, attributes: {keys: 1}, techniques: [step, unlock]}

scenes:
  # The one key fits the closet too.
  vault:
    map: |
      .#...#..
      .+...+..
      .#...#..
    areas:
      gold: {from: [7, 0], to: [7, 2]}
    units:
      pip: {creature: thief, at: [3, 1]}
    outcomes:
      rich: {result: victory, when: {any: {in: gold}}}

  vault_with_a_spare:
    extends: vault
    areas:
      closet: {from: [0, 0]}
    triggers:
      spare_key: {on_enter: closet, effects: [{add_attribute: keys, who: user}]}

  # The floor gives way, and the cellar has no stairs.
  trapdoor:
    map: |
      ......#..
      ......#..
    areas:
      gold: {from: [5, 0], to: [5, 1]}
      hole: {from: [2, 1]}
      cellar: {from: [8, 1]}
    units:
      pip: {creature: thief, at: [0, 0]}
    triggers:
      fall: {on_enter: hole, repeatable: true, effects: [{teleport: toward, area: cellar}]}
    outcomes:
      rich: {result: victory, when: {any: {in: gold}}}

  trapdoor_with_stairs:
    extends: trapdoor
    areas:
      stairs: {from: [7, 0]}
    triggers:
      climb: {on_enter: stairs, repeatable: true, effects: [{teleport: toward, at: [0, 0]}]}
