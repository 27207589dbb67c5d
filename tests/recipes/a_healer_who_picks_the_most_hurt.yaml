scenes:
  camp:
    extends: yard
    units:
      ann: {creature: cleric}
      cy: {creature: soldier, team: west, at: [1, 1], health: 200}
      di: {creature: soldier, team: west, at: [5, 0], health: 20}
    triggers:
      ambush:
        when: {beat: 0}
        effects: [{add_health: -16, who: {unit: cy}}, {add_health: -10, who: {unit: di}}]
tests:
  the_greater_share_comes_first_and_then_it_fights:
    scene: camp
    beats: 4
    expect:
      - {event: health, beat: 1, unit: di, amount: 10}
      - {event: health, beat: 2, unit: cy, amount: 15}
      - {event: health, beat: 3, unit: cy, amount: 1}
      - {event: strike, beat: 4, target: bo}
