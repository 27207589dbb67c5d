scenes:
  lesson:
    extends: yard
    units:
      ann: {techniques: [twist_blade], attributes: {skill: 3}}
      bo: {techniques: {add: [draw_knife]}, attributes: {skill: 1}}
  rout: {extends: lesson, units: {ann: {attributes: {skill: 6}}}}
tests:
  two_more_skill_wins_seven_times_in_ten:
    scene: lesson
    seeds: 2000
    beats: 1
    orders: [{unit: ann, use: twist_blade}]
    rates: [{runs: {event: disarm, unit: bo, weapon: sword}, at_least: 67%, at_most: 73%}]
  the_disarmed_must_draw_another:
    scene: rout
    beats: 4
    orders:
      - {unit: ann, use: twist_blade}
      - {unit: bo, use: slash, beat: 2}
      - {unit: bo, use: draw_knife}
      - {unit: bo, use: slash}
    expect: [{event: strike, damage: 0}, {event: strike, damage: 4}]
