# A unit's own keys, through scenes that extend each other.
statuses:
  brave: {}
  wary: {}
techniques:
  cheer: {effects: [{say: Hurrah}]}
  jeer: {effects: [{say: Boo}]}
creatures:
  guard:
    extends: fighter
    attributes: {nerve: 1, luck: 2}
    statuses: [brave]
    triggers:
      greet: {when: {beat: 1}, effects: [{say: Halt}]}
      warn: {when: {beat: 1}, effects: [{say: Beware}]}
  giant: {extends: guard, health: 300, attributes: {might: 9}}
scenes:
  gate:
    extends: pair
    units:
      ann:
        creature: guard
        techniques: {add: [cheer], remove: [shoot]}
        attributes: {nerve: 5}
        weapon: torch
        statuses: [wary]
    triggers:
      roll_call: {when: {any: {creature: guard}}, effects: [{signal: guarded}]}
  gate_by_night:
    extends: gate
    units:
      ann: {techniques: {add: [jeer]}, attributes: {luck: null}, health: 40, weapon: null, allow: unarmed}
  gate_of_giants: {extends: gate, units: {ann: {creature: giant}}}
  rude_gate:
    extends: gate
    units:
      ann: {triggers: {greet: {effects: [{say: Begone}]}, warn: null}}
      bo: {creature: guard}
tests:
  edits_apply_to_the_creature:
    scene: gate
    beats: 3
    orders: [{unit: ann, use: cheer}, {unit: ann, use: swing}, {unit: ann, use: shoot}]
    expect: [signal, {event: say, text: Hurrah}, strike, refuse]
    count: [{event: say, text: Halt, times: 1}]
    end: {units: {ann: {health: 100, attributes: {nerve: 5, luck: 2}, statuses: [brave, wary]}}}
  a_later_scene_edits_those_edits:
    scene: gate_by_night
    beats: 3
    orders: [{unit: ann, use: cheer}, {unit: ann, use: jeer}, {unit: ann, use: swing}]
    expect: [{event: say, text: Hurrah}, {event: say, text: Boo}, {event: strike, damage: 0}]
    end: {units: {ann: {health: 40, attributes: {nerve: 5, luck: 0}}}}
  they_apply_to_a_new_creature:
    scene: gate_of_giants
    beats: 1
    orders: [{unit: ann, use: cheer}]
    expect: [{event: say, text: Hurrah}]
    end: {units: {ann: {health: 300, attributes: {nerve: 5, might: 9}}}}
  triggers_merge_for_that_unit_alone:
    scene: rude_gate
    beats: 1
    count:
      - {event: say, text: Begone, times: 1}
      - {event: say, text: Halt, times: 1}
      - {event: say, text: Beware, times: 1}
