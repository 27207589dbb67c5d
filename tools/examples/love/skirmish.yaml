# The whole of the game's rules, on top of content/core. Save this file while the game runs, and the fight takes the
# change. A square here is a pace, so weapons reach less far than core's, which count feet.

terrain:
  grass: {glyph: ".", data: {color: "#5d7a4a"}}
  road: {glyph: ":", data: {color: "#9a8762"}}
  ford: {glyph: "~", cost: 2, data: {color: "#4f7f99"}}
  oak: {glyph: T, solid: true, data: {color: "#2f5233", shape: tree}}
  wall: {glyph: "=", solid: true, opaque: false, cover: {low: 100%, mid: 50%}, data: {color: "#8d8d88", shape: wall}}

weapons:
  sword: {extends: arming_sword, reach: 1}
  axe: {extends: bearded_axe, reach: 1}
  boar_spear: {extends: spear, name: spear, reach: 2}
  bow: {damage: {type: pierce, min: 4, max: 9}, reach: 7, grip: two_hand_short}

techniques:
  walk: {name: Walk, effects: [{move: toward, squares: 3}]}
  blow:
    abstract: true
    target: {who: {relation: enemy}, range: reach, sight: true}
    effects: [{turn: toward}, strike]
  cut_high: {extends: blow, name: Strike high, attack: {height: {high: 3, mid: 1, low: 0.1}, accuracy: 70%, damage: 1.2}}
  cut_mid: {extends: blow, name: Strike, attack: {height: mid, accuracy: 90%}}
  cut_low: {extends: blow, name: Strike low, attack: {height: {low: 3, mid: 1}, accuracy: 80%}}
  shoot: {extends: blow, name: Shoot, attack: {accuracy: 75%}}

behaviors:
  raid:
    steps:
      - {best: [cut_high, cut_mid, cut_low]}
      - {use: walk, target: {relation: enemy}}

creatures:
  fighter:
    abstract: true
    body: humanoid
    health: 30
    actions: 2
    techniques: [walk, cut_high, cut_mid, cut_low]
    behavior: raid
  knight: {extends: fighter, glyph: K, team: wardens, weapon: sword, armor: [hauberk, helm]}
  pikeman: {extends: fighter, glyph: P, team: wardens, weapon: boar_spear, armor: [breastplate]}
  archer: {extends: fighter, glyph: A, team: wardens, health: 22, weapon: bow, techniques: [walk, shoot]}
  raider: {extends: fighter, glyph: R, team: raiders, health: 14, weapon: axe}
  chief: {extends: raider, glyph: C, health: 24, armor: [cuirass, helm]}

scenes:
  ford:
    name: The ford
    turns: teams
    turn_order: [wardens, raiders]
    map: |
      TT....~~...TT
      T.....~~....T
      ...=..~~.T...
      ...=...~~....
      :::::::~~::::
      :::::::~~::::
      ...=..~~..=..
      .T....~~..=..
      ......~~....T
      TT...~~....TT
    units:
      knight: {creature: knight, name: Knight, at: [4, 4]}
      pikeman: {creature: pikeman, name: Pikeman, at: [3, 5]}
      archer: {creature: archer, name: Archer, at: [2, 3]}
      chief: {creature: chief, name: Chief, at: [12, 4]}
      red_raider: {creature: raider, name: Red raider, at: [11, 5]}
      tall_raider: {creature: raider, name: Tall raider, at: [11, 2]}
      old_raider: {creature: raider, name: Old raider, at: [11, 7]}
    outcomes:
      held: {name: The ford is held, result: victory, when: {none: {team: raiders}}}
      lost: {name: The ford is lost, result: defeat, when: {none: {team: wardens}}}
