techniques:
  curse: {target: {range: 5}, effects: [{add_health: -5}]}
scenes:
  cellar:
    extends: yard
    units:
      ann: {creature: adventurer}
      bo: {health: 1, attributes: {worth: 60}}
      cy: {creature: soldier, team: east, at: [2, 1], health: 1, attributes: {worth: 150}}
      di: {creature: soldier, team: east, at: [2, 3]}
  shared: {extends: cellar, units: {ann: {techniques: [curse]}, di: {team: west}}}
tests:
  one_kill_can_be_two_levels:
    scene: cellar
    beats: 4
    orders:
      - {unit: ann, use: slash, target: bo}
      - {unit: ann, use: whirlwind}
      - {unit: ann, use: slash, target: cy}
      - {unit: ann, use: whirlwind}
    expect:
      - {event: refuse, reason: requirement}
      - {event: strike, target: cy, force: 12}
      - {event: strike, target: di, force: 16}
    end: {units: {ann: {attributes: {experience: 210, level: 3}}}}
  a_spell_earns_it_and_an_allys_kill_does_not:
    scene: shared
    beats: 1
    orders: [{unit: ann, use: curse, target: bo}, {unit: di, use: shoot, target: cy}]
    count: [{event: state, state: fallen, times: 2}]
    end: {units: {ann: {attributes: {experience: 60, level: 1}}}}
