# The rules of a fight whose map and roster the game makes up as it runs.

terrain:
  dirt: {glyph: "."}
  boulder: {glyph: "#", solid: true}

techniques:
  close_in:
    name: close in
    beats: 2
    target: {who: {relation: enemy}}
    effects: [{move: toward, squares: 3}, {turn: toward}]
  hew:
    name: hew
    extends: downward_slash
    beats: 2
    effects: [{turn: toward}, strike]
  rush_in:
    name: rush in
    extends: thrust
    beats: 2
    requires: {user: {attributes: {experience: 3}}}
    target: {who: {relation: enemy, beyond: 4}, range: 8}
    effects: [{move: toward, squares: 8}, {turn: toward}, {strike: true, if: {target: {within: 2}}}]

behaviors:
  press_on: {steps: [hew, rush_in, close_in]}

creatures:
  sellsword:
    team: company
    body: humanoid
    health: 30
    weapon: arming_sword
    attributes: {experience: 0}
    techniques: [close_in, hew]
    behavior: press_on
  brigand: {extends: sellsword, team: brigands, health: 20, weapon: bearded_axe}

scenes:
  roadside:
    outcomes:
      road_cleared: {result: victory, when: {none: {team: brigands}}}
      company_lost: {result: defeat, when: {none: {team: company}}}
