scenes:
  line:
    extends: yard
    units:
      bo: {creature: levy, health: 1}
      cy: {creature: levy, team: east, at: [2, 1], health: 1}
      di: {creature: levy, team: east, at: [4, 2]}
      ed: {creature: levy, team: east, at: [15, 0]}
tests:
  the_second_loss_routs_those_who_are_near:
    scene: line
    beats: 3
    orders: [{unit: ann, use: slash, target: bo}, {unit: ann, use: slash, target: cy}]
    count: [{event: state, state: routed, times: 1}, {event: move, unit: di, beat: 3, times: 3}]
    expect: [{event: state, unit: di, state: routed, beat: 2}]
    end: {units: {di: {distance: {ann: 6}}, ed: {state: standing, attributes: {morale: 7}}}}
