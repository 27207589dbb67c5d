scenes:
  pass: {extends: yard, units: {ann: {at: [0, 1]}, bo: {creature: pikeman, at: [4, 2]}}}
  friendly: {extends: pass, units: {bo: {team: west}}}
  unguarded: {extends: pass, units: {bo: {state: fallen}}}
tests:
  an_enemy_stops_and_may_then_go_on:
    scene: pass
    beats: 2
    orders: [&go {unit: ann, use: walk, at: [15, 1]}, *go]
    count: [{event: move, beat: 1, times: 3}]
    end: {units: {ann: {at: [9, 1]}}}
  a_friend_passes: {scene: friendly, beats: 1, orders: [*go], end: {units: {ann: {at: [6, 1]}}}}
  the_fallen_hold_no_ground: {extends: a_friend_passes, scene: unguarded}
