# A convert must stay converted, a lifted curse lifted and a spent quiver empty.
statuses: {cursed: {}}
creatures:
  thrall: {extends: foe, statuses: [cursed], attributes: {arrows: 2}}
scenes:
  first:
    extends: pair
    units: {bo: {creature: thrall}}
    triggers:
      freed:
        on_hit: taken
        effects: [{set_team: red}, {remove_status: cursed}, {add_attribute: arrows, by: -2}]
    outcomes: {over: {result: victory, when: {beat: 1}, next_scene: last}}
  last:
    extends: pair
    units: {bo: {creature: thrall}}
    outcomes: {home: {result: victory, when: {beat: 1}}}
tests:
  in_the_next_scene:
    scene: first
    journey: true
    orders: [{unit: ann, use: mid_cut, target: bo}]
    expect: [{event: outcome, outcome: home}]
    end: {units: {bo: {health: 90, team: red, without: cursed, attributes: {arrows: 0}}}}
