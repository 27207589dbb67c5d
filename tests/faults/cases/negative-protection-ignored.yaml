# `protection` with `add: -5` must let 5 more points through mail that stops 6, so a blow of 10 does 9.
armor:
  mail: {parts: [torso], protection: {cut: 6}}
statuses:
  sundered: {modifiers: [{stat: protection, add: -5}]}
creatures:
  knight: {extends: foe, armor: mail}
scenes:
  lists: {extends: pair, units: {bo: {creature: knight, statuses: sundered}}}
tests:
  sundered_mail_stops_less:
    scene: lists
    beats: 1
    orders: [{unit: ann, use: mid_cut}]
    expect: [{event: strike, part: torso, damage: 9}]
