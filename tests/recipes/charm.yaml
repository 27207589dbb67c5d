behaviors:
  loyal: {steps: [slash]}
scenes:
  court:
    extends: yard
    units:
      ann: {techniques: {add: [beguile]}, speed: 110}
      bo: {creature: thrall, behavior: loyal}
      cy: {creature: soldier, team: east, at: [3, 2]}
tests:
  it_turns_on_its_friend_for_three_beats:
    scene: court
    beats: 5
    orders: [{unit: ann, use: beguile, target: bo}]
    count: [{event: strike, target: cy, times: 3}]
    expect: [{event: strike, unit: bo, target: ann, beat: 5}]
  a_blow_breaks_the_charm:
    scene: court
    beats: 3
    orders: [{unit: ann, use: beguile, target: bo}, {unit: ann, use: slash, target: bo}]
    expect: [{event: status_end, status: charmed, beat: 2}, {event: strike, unit: bo, target: ann, beat: 3}]
