# A death by bleeding must be credited to whoever gave the status.
rules: {fallen_state: dead}
states: {dead: {removed: true}}
statuses:
  bleeding: {beats: 9, triggers: {bleed: {on_beat: 1, repeatable: true, effects: [{add_health: -40, who: user}]}}}
techniques:
  nick: {target: {who: {relation: enemy}}, effects: [{add_status: bleeding}]}
creatures:
  rogue: {extends: fighter, techniques: [nick], attributes: {kills: 0}}
scenes:
  alley:
    extends: pair
    units: {ann: {creature: rogue}}
    triggers:
      credit: {on_state: dead, repeatable: true, effects: [{add_attribute: kills, who: source}]}
tests:
  the_one_who_opened_the_wound_has_the_kill:
    scene: alley
    beats: 6
    orders: [{unit: ann, use: nick}]
    expect: [{event: state, unit: bo, state: dead, source: ann}]
    end: {units: {ann: {attributes: {kills: 1}}}}
