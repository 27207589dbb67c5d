# What the rest builds on. The arcs are even and no weapon rolls, so that a test can name a blow's damage.

rules:
  fallen_state: fallen
  arcs: {front: &even {damage: 1, accuracy: 1}, flank: *even, deep_flank: *even, backstab: *even}

states:
  standing: {}
  fallen: {can_act: false}

teams:
  keep: {name: The keep}
  horde: {was: raiders}
  cattle: {neutral: true}

counters:
  alarms: {was: bells}

attributes:
  might: {}
  wisdom: {}
  coins: {}
  mana: {name: Mana, min: 0, max: 4 * user.wisdom}

bodies:
  person:
    default_stance: upright
    parts:
      chest: {vital: true}
      head: {parent: chest}
      leg: {parent: chest, paired: true, limb: leg, capacity: 20}

stances:
  upright:
    body: person
    exposures:
      head: {weight: 20, height: high}
      chest: 50
      leg: {weight: 15, height: low}
  kneeling:
    body: person
    exposures: {head: {weight: 20, height: high}, chest: 50, leg: {weight: 5, height: low}}

damage_types:
  cut: {}
  fire: {}

weapons:
  sword: {name: Sword, damage: {type: cut, min: 10, max: 10}}
  bow: {damage: {type: cut, min: 6, max: 6}, reach: 12}
  flame: {damage: {type: fire, min: 8, max: 8}, reach: 6}
  flail: {damage: {type: cut, min: 2, max: 14}}
  brand: {extends: sword, grants: [keen]}

armor:
  cuirass: {parts: [chest], protection: {cut: 4}, durability: 10}
  helm: {parts: [head], protection: {cut: 7}}

pairings:
  heavy_swing: {fit: synergistic, technique: swing, footwork: stride, reason: The step adds its weight., damage: 150%}

techniques:
  stride: {footwork: {}}
  swing: {beats: 2, attack: {}}
  thrust: {attack: {height: {mid: 1}}, tags: [blade]}
  chop: {attack: {height: {high: 1}}, tags: [blade]}
  sweep: {attack: {height: {low: 1}}}
  shoot: {attack: {weapon: bow, height: {mid: 1}, intercept: true}}
  walk: {effects: [{move: toward, squares: 4}]}
  roof: {guard: {height: high}}
  fool: {guard: {height: low}}

creatures:
  soldier:
    state: standing
    body: person
    health: 60
    weapon: sword
    techniques: [swing, thrust, chop, sweep, shoot, walk]
