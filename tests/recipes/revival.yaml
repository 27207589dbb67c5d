scenes:
  chapel:
    extends: yard
    units: {bo: {health: 30}, cy: {creature: soldier, team: east, at: [3, 2], techniques: [revive]}}
tests:
  the_fallen_rise_at_half_health_and_fight_on:
    scene: chapel
    beats: 4
    orders:
      - {unit: ann, use: burn, target: bo}
      - {unit: ann, use: burn, target: bo}
      - {unit: cy, use: revive, beat: 3}
      - {unit: bo, use: slash, beat: 4}
    expect: [{event: state, unit: bo, state: fallen}, {event: strike, unit: bo, damage: 12}]
    end: {units: {bo: {health: 15, state: standing, wounds: {chest: 0}}}}
  the_living_cannot_be_revived:
    {scene: chapel, beats: 1, orders: [{unit: cy, use: revive}], expect: [{event: refuse, reason: no_target}]}
