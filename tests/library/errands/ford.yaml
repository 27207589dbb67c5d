# A little of everything, so that each errand has work to do and few allocations to fail.
%TAG !ours! tag:yaml.org,2002:
---
bodies:
  figure: {default_stance: upright, parts: {torso: {}, head: {parent: torso, vital: true}}}
stances:
  upright:
    body: figure
    exposures: {head: {weight: 1, height: high}, torso: {weight: 3, height: mid}}
weapons:
  club: {damage: {type: blunt, min: 2, max: 5}}
damage_types:
  blunt: {}
techniques:
  swing: {attack: {accuracy: 90%}}
behaviors:
  brawler: {steps: [{use: swing}]}
creatures:
  guard: &guard {body: figure, team: crown, health: 12, weapon: club, techniques: [swing], behavior: brawler}
  thief: {<<: *guard, team: gang, name: !ours!str "The \x74hief"}
scenes:
  ford:
    map: |
      ....
    units:
      guard: {creature: guard, at: [1, 0]}
      thief: {creature: thief, at: [2, 0]}
    triggers:
      alarm: {when: {beat: {at_least: 2}}, effects: [{say: 'Halt!'}]}
    outcomes:
      caught: {result: victory, when: {none: {team: gang}}}
      escaped: {result: defeat, when: {none: {team: crown}}}
terrain:
  water: {glyph: "."}
tests:
  someone_wins: {scene: ford, seeds: 3, expect: [{event: outcome, outcome: caught}]}
