# What all invented content builds on.
states:
  down: {can_act: false}
  dead: {removed: true}
damage_types: {cut: {severs: true}}
terrain:
  floor: {glyph: "."}
  wall: {glyph: "#", solid: true}
  mud: {glyph: m, cost: 2}
  embers: {glyph: e, avoid: 3}
  fence: {glyph: f, solid: true, opaque: false, cover: {low: 100%, mid: 40%}}
bodies:
  figure:
    default_stance: upright
    parts:
      torso: {vital: true}
      head: {parent: torso, vital: true, capacity: 12}
      hand: {parent: torso, paired: true, limb: hand, capacity: 8, severable: true}
      leg: {parent: torso, paired: true, limb: leg, capacity: 8}
stances:
  upright:
    body: figure
    exposures: {head: {weight: 1, height: high}, torso: 2, hand: 0.5, leg: {weight: 0.5, height: low}}
grips:
  one_hand: {hands: 1}
  two_hands: {hands: 2}
weapons:
  sword: {damage: {type: cut, min: 4, max: 7}, reach: 2, grip: one_hand}
  spear: {damage: {type: cut, min: 5, max: 6}, reach: 3, grip: two_hands}
  bow: {damage: {type: cut, min: 3, max: 5}, reach: 6}
armor:
  mail: {parts: [torso, head], surfaces: [front], protection: {cut: 3}}
  hide: {parts: [torso], protection: {cut: 2}, durability: 3}
techniques:
  jab: {attack: {accuracy: 70%}}
  parry: {guard: {height: mid}}
creatures:
  fighter:
    abstract: true
    body: figure
    weapon: sword
    fatigue: 20
    attributes: {mana: 4}
    techniques: [t0, t1, t2, t3, t4, t5, jab, parry]
  imp: {extends: fighter, health: 6}
  giant: {extends: fighter, health: 40, size: 2}
