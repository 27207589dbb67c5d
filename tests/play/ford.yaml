# Builds on content/core. A dozing wraith that a player can beat, and a second scene to go on to.
states:
  ready: {}
  slain: {removed: true}

terrain:
  grass: {glyph: "."}
  rock: {glyph: "#", solid: true}

techniques:
  approach: {beats: 2, effects: [{move: toward, squares: 4}, {turn: toward}]}

behaviors:
  hunt: {steps: [{use: thrust}, {use: approach, target: {relation: enemy}}]}

creatures:
  ranger:
    glyph: r
    team: west
    state: ready
    body: humanoid
    health: 30
    fatigue: 400
    weapon: arming_sword
    techniques: [approach, thrust, downward_slash, high_guard]
    behavior: hunt
  wraith:
    name: Nazgûl
    glyph: 霊
    team: east
    state: ready
    body: humanoid
    health: 20
    armor: [hauberk]

scenes:
  ford:
    name: "The Ford \e[2J%s"
    map: |
      ################
      #..............#
      #.......#......#
      #..............#
      #..............#
      ################
    areas:
      shallows: {from: [10, 1], to: [14, 4]}
    units:
      halbarad: {creature: ranger, at: [1, 3]}
      wraith: {creature: wraith, at: [12, 3]}
    outcomes:
      crossed: {result: victory, when: {none: {team: east}}, next_scene: far_bank}
  far_bank:
    size: [200, 200]
    units:
      halbarad: {creature: ranger, at: [150, 150], facing: north}
      elladan: {creature: ranger, at: [152, 150], facing: south}
