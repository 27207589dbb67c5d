# A death by a status is its giver's doing, whether it comes late, by a technique, or from a status that it passed on.
rules: {fallen_state: dead}
states: {dead: {removed: true}}
statuses:
  doomed: {triggers: {toll: {on_beat: 1, after: 2, effects: [{add_health: -100, who: user}]}}}
  burning: {triggers: {burn: {on_beat: 1, effects: [{use: combust}]}}}
  infected: {triggers: {worsen: {on_beat: 1, effects: [{add_status: doomed, who: user}]}}}
  petrifying: {triggers: {stone: {on_beat: 1, effects: [{set_state: dead, who: user}]}}}
techniques:
  combust: {effects: [{add_health: -100, who: user}]}
  doom: {target: {who: {relation: enemy}}, effects: [{add_status: doomed}]}
  ignite: {target: {who: {relation: enemy}}, effects: [{add_status: burning}]}
  infect: {target: {who: {relation: enemy}}, effects: [{add_status: infected}]}
  gaze: {target: {who: {relation: enemy}}, effects: [{add_status: petrifying}]}
creatures:
  witch: {extends: fighter, techniques: [doom, ignite, infect, gaze]}
scenes:
  hut: {extends: pair, units: {ann: {creature: witch}}}
tests:
  late:
    scene: hut
    beats: 8
    orders: [{unit: ann, use: doom}]
    expect: [{event: state, unit: bo, state: dead, source: ann}]
  by_a_technique: {extends: late, orders: [{unit: ann, use: ignite}]}
  by_a_second_status: {extends: late, orders: [{unit: ann, use: infect}]}
  by_a_state: {extends: late, orders: [{unit: ann, use: gaze}]}
