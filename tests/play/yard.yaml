# Fights with little chance in them, and two scenes that chain. It needs no other file.

bodies:
  dummy:
    default_stance: upright
    parts:
      trunk: {capacity: 100, vital: true}
      arm: {parent: trunk, capacity: 100, paired: true}
stances:
  upright:
    body: dummy
    exposures:
      trunk: {weight: 2, height: mid}
      arm: {weight: 1, height: mid}
damage_types:
  edge: {}
weapons:
  saber: {damage: {type: edge, min: 20, max: 20}}
armor:
  coat: {name: padded coat, parts: [trunk, arm], protection: {edge: 2}}

states:
  alert: {}
  down: {can_act: false}
rules:
  fallen_state: down
statuses:
  dazed: {beats: 2, can_act: false}

techniques:
  walk: {effects: [{move: toward, squares: 3}]}
  face: {effects: [{turn: toward}]}
  daze: {target: {who: {relation: enemy}, range: 9}, effects: [{add_status: dazed}]}
  cut: {beats: 2, fatigue: 3, attack: {height: mid}}
  bleed: {target: {who: {relation: enemy}, range: 9}, effects: [{add_health: -25}]}
behaviors:
  fight: {steps: [cut, {use: walk, target: {relation: enemy}}]}
  curse: {steps: [bleed]}
  leave: {steps: [{use: walk, area: gate}]}
creatures:
  fencer:
    glyph: f
    state: alert
    body: dummy
    health: 40
    fatigue: 100
    rest: 0
    weapon: saber
    armor: [coat]
    techniques: [walk, face, daze, cut, bleed]
    attributes: {level: 3}

scenes:
  # Bo has his back to Ann, and neither does anything unbidden.
  yard:
    size: [8, 3]
    areas:
      gate: {from: [7, 0], to: [7, 2]}
      middle: {from: [3, 0], to: [4, 2]}
    counters: {crossings: 0}
    units:
      ann: {creature: fencer, team: red, at: [1, 1], facing: east}
      bo: {creature: fencer, team: blue, at: [5, 1], facing: east}
    triggers:
      crossed: {on_enter: middle, effects: [{add_counter: crossings}, {say: Halfway there.}]}

  duel:
    extends: yard
    units:
      ann: {behavior: fight}
      bo: {behavior: fight, facing: west}
    outcomes:
      red_wins: {result: victory, when: {any: {unit: bo, state: down}}}
      blue_wins: {result: defeat, when: {any: {unit: ann, state: down}}}

  cursed:
    extends: duel
    units:
      ann: {behavior: curse}

  road:
    size: [8, 1]
    areas:
      gate: {from: [7, 0]}
    units:
      cy: {creature: fencer, team: red, at: [1, 0], behavior: leave}
    outcomes:
      onward: {result: victory, when: {any: {in: gate}}, next_scene: inn}

  inn:
    extends: road
    outcomes:
      onward: null
      home: {result: victory, when: {any: {in: gate}}}
