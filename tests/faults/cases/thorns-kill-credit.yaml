# A status that hurts someone else is its carrier's doing, and not that of whoever gave it.
rules: {fallen_state: dead}
states: {dead: {removed: true}}
statuses:
  thorns: {triggers: {prick: {on_hit: taken, effects: [{add_health: -100, who: source}]}}}
techniques:
  bless: {target: {who: {relation: ally}}, effects: [{add_status: thorns}]}
creatures:
  druid: {extends: foe, techniques: [bless]}
scenes:
  grove: {extends: pair, units: {cy: {creature: druid, at: [6, 1]}}}
tests:
  the_carrier_has_the_kill:
    scene: grove
    beats: 2
    orders: [{unit: cy, use: bless}, {unit: ann, use: mid_cut, target: bo, beat: 2}]
    expect: [{event: state, unit: ann, state: dead, source: bo}]
