# Turns, costs, shapes, summons and ground, for the terminal player and the report. It goes with yard.yaml.
# Arcs make no difference, so that the numbers are plain.

rules:
  arcs: {front: &even {damage: 1, accuracy: 1}, flank: *even, deep_flank: *even, backstab: *even}
terrain:
  flags: {glyph: "."}
  stone: {glyph: "#", solid: true}
  bog: {glyph: "~", cost: 2, avoid: 3}
  dais: {glyph: "=", elevation: 1}
  tomb: {glyph: o, solid: true, opaque: false, cover: {low: 100%, mid: 50%}}
  door: {glyph: "+", solid: true}
attributes:
  mana: {min: 0, max: 10}
weapons:
  sling: {damage: {type: edge, min: 8, max: 8}, reach: 12}
armor:
  targe: {parts: [trunk, arm], protection: {edge: 6}, durability: 10}
statuses:
  hexed: {stacks: 3, modifiers: [{stat: speed, add: -2 * stacks}]}

techniques:
  chop: {attack: {height: mid}}
  hurl: {attack: {weapon: sling, height: mid}}
  hex: {target: {who: {relation: enemy}}, costs: {mana: 4}, effects: [{add_status: hexed, stacks: 2}]}
  call: {cooldown: 2, effects: [{summon: hound}]}
  grow: {effects: [{become: bear, who: user}]}
  open: {target: {terrain: door, range: 3}, effects: [{set_terrain: flags}]}
  flurry: {target: {who: {relation: enemy}, range: 9}, attack: {weapon: sling, accuracy: 50%}, effects: [strike, strike]}
  charge: {target: {who: {relation: enemy}, range: 9}, attack: {height: mid}, effects: [{move: toward, squares: 4}, strike]}
behaviors:
  brawl: {steps: [chop, {use: walk, target: {relation: enemy}}]}
  conjure: {steps: [call, hex, grow]}
creatures:
  thane: &thane
    {glyph: t, team: red, body: dummy, health: 90, weapon: saber, speed: 120, actions: 2, behavior: brawl,
     techniques: [walk, chop, hurl, flurry, charge]}
  witch:
    <<: *thane
    glyph: w
    speed: 110
    behavior: conjure
    attributes: {mana: 7}
    techniques: [hex, call, grow, open]
  hound: {glyph: h, team: red, health: 10, techniques: [walk]}
  bear: {<<: *thane, glyph: B, health: 180}
  troll: {<<: *thane, glyph: T, team: blue, size: 2, speed: 100, actions: 1, health: 60, armor: [targe]}

scenes:
  barrow:
    map: |
      ############
      #..~~....=.#
      +..........#
      #.......o..#
      #..........#
      ############
    units:
      ann: {creature: thane, at: [4, 2], facing: east}
      wen: {creature: witch, at: [2, 3], facing: east}
      grim: {creature: troll, at: [9, 2], facing: west}
    outcomes:
      slain: {result: victory, when: {any: {unit: grim, state: down}}}
  behind_the_tomb: {extends: barrow, units: {ann: {at: [4, 3]}, grim: {creature: thane, team: blue, at: [9, 3]}}}
  by_units: {extends: barrow, turns: units}
  by_teams: {extends: barrow, turns: teams, turn_order: [red, blue]}
