# Who fights, and with what. Try: ricasso odds content --stance upright --attack slash

bodies:
  person:
    default_stance: upright
    parts:
      torso: {capacity: 30, vital: true}
      head:  {parent: torso, capacity: 15, vital: true}
      arm:   {parent: torso, capacity: 15, paired: true, limb: arm}
      hand:  {parent: arm, capacity: 8, limb: hand}
      leg:   {parent: torso, capacity: 20, paired: true, limb: leg}

stances:
  # Weights are relative. A paired part gets its weight on each side.
  upright:
    body: person
    exposures:
      head:  {weight: 10, height: high}
      torso: {weight: 40, height: mid}
      arm:   {weight: 8, height: mid}
      hand:  {weight: 2, height: mid}
      leg:   {weight: 15, height: low}

damage_types:
  cut: {}

weapons:
  sword: {damage: {type: cut, min: 5, max: 10}, reach: 2}
  knife: {damage: {type: cut, min: 1, max: 3}}

techniques:
  advance:
    effects: [{move: toward, squares: 2}, {turn: toward}]
  slash:
    attack: {height: high}

behaviors:
  # A unit takes the first step that it can.
  brawl:
    steps:
      - {use: slash}
      - {use: advance, target: {relation: enemy}}

creatures:
  knight:
    glyph: K
    team: heroes
    body: person
    health: 40
    weapon: sword
    techniques: [advance, slash]
    behavior: brawl
  bandit:
    extends: knight
    glyph: b
    team: outlaws
    health: 20
    weapon: knife
