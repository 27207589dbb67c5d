# The fallen's own triggers must still run: a revival, a delayed one, and a blast on dying.
rules: {fallen_state: dead}
states: {dead: {can_act: false}, alive: {}}
creatures:
  frail: {extends: foe, health: 10, state: alive}
  phoenix:
    extends: frail
    triggers: {rise: {on_state: dead, effects: [{add_health: 10}, {set_state: alive}, {move: east, squares: 2}]}}
  troll:
    extends: frail
    triggers: {rise: {on_state: dead, after: 1, effects: [{add_health: 10}, {set_state: alive}, {move: east, squares: 2}]}}
  bomb:
    extends: frail
    triggers:
      burst: {on_state: dead, effects: [{add_health: -7, who: {relation: enemy, within: 2}}, {move: away, who: source}]}
scenes:
  nest: {extends: pair, units: {bo: {creature: phoenix}}}
  bridge: {extends: pair, units: {bo: {creature: troll}}}
  mine: {extends: pair, units: {bo: {creature: bomb}}}
tests:
  at_once:
    scene: nest
    beats: 3
    orders: [{unit: ann, use: mid_cut}]
    end: {units: {bo: {state: alive, health: 10, at: [4, 1]}}}
  later: {extends: at_once, scene: bridge}
  a_dying_blast:
    scene: mine
    beats: 1
    orders: [{unit: ann, use: mid_cut}]
    end: {units: {ann: {health: 93, at: [0, 1]}}}
