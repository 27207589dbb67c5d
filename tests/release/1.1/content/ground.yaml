# Ground, reactions, and behaviors that weigh the odds.

terrain:
  grass: {glyph: "."}
  wall: {glyph: "#", solid: true}
  bog: {glyph: b, cost: 3}
  embers: {glyph: e, avoid: 10, effects: [{add_health: -2}]}
  fence: {glyph: f, solid: true, opaque: false, cover: {low: 100%, mid: 100%}}
  mound: {glyph: m, elevation: 2}
  barred_gate: {glyph: "+", solid: true}
  open_gate: {glyph: "/"}

techniques:
  unbar: {target: {terrain: barred_gate, range: 1}, effects: [{set_terrain: open_gate}, {add_counter: alarms}]}

behaviors:
  fence:
    steps:
      - {guard: [roof, fool]}
      - {best: [chop, sweep, thrust]}
      - {use: walk, target: {relation: enemy, down: false}}
  bully:
    steps: [{use: shoot, prefer: -target.health}]
  conjure:
    steps:
      - {use: call_hounds, if: {none: {creature: hound}}}
      - scorch
      - {use: envenom, target: {not: {status: poisoned}}}
      - drain
      - {use: walk, target: {relation: enemy, down: false}}
  brawl:
    steps: [swing, {use: walk, target: {relation: enemy, down: false}}]

creatures:
  archer:
    extends: soldier
    modifiers: [{stat: damage_dealt, add: user.elevation - target.elevation}]
  pikeman:
    extends: soldier
    triggers:
      hold: {on_approach: 1, who: {relation: enemy}, repeatable: true, halts: true}
      parting_blow:
        on_depart: reach
        who: {relation: enemy}
        repeatable: true
        effects: [{use: thrust, who: user, target: target}]
  scout:
    extends: soldier
    triggers:
      tally: {on_step: true, repeatable: true, effects: [{add_attribute: coins}]}
  fencer:
    extends: soldier
    techniques: {add: [roof, fool]}
    behavior: fence
