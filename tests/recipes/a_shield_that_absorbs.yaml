scenes:
  warded: {extends: yard, units: {bo: {techniques: [ward], armor: [mail]}}}
tests:
  it_takes_30_before_the_mail_takes_any:
    scene: warded
    beats: 4
    orders:
      - {unit: bo, use: ward, target: bo}
      - {unit: ann, use: slash, beat: 2}
      - {unit: ann, use: burn}
      - {unit: ann, use: slash}
    expect:
      - {event: strike, damage: 0}
      - {event: strike, damage: 2}
      - {event: break, armor: barrier}
      - {event: strike, damage: 4}
  casting_again_fills_it:
    scene: warded
    beats: 3
    orders:
      - {unit: bo, use: ward, target: bo}
      - {unit: ann, use: burn, beat: 2}
      - {unit: bo, use: ward, target: bo, beat: 3}
    end: {units: {bo: {health: 60, durability: {barrier: 30}}}}
