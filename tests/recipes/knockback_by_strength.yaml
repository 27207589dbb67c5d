scenes:
  uneven:
    extends: yard
    units: {ann: {techniques: [bash], attributes: {strength: 12}}, bo: {attributes: {strength: 4}}}
  close: {extends: uneven, units: {bo: {attributes: {strength: 10}}}}
  cornered: {extends: uneven, units: {cy: {creature: soldier, team: east, at: [4, 2]}}}
tests:
  eight_more_is_two_squares:
    {scene: uneven, beats: 1, orders: [{unit: ann, use: bash}], end: {units: {bo: {at: [4, 2], health: 48}}}}
  two_more_is_none: {extends: eight_more_is_two_squares, scene: close, end: {units: {bo: {at: [2, 2]}}}}
  a_unit_stops_it_short: {extends: eight_more_is_two_squares, scene: cornered, end: {units: {bo: {at: [3, 2]}}}}
