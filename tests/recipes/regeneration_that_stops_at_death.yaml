scenes:
  bridge: {extends: yard, units: {bo: {statuses: [regenerating]}}}
  frail: {extends: bridge, units: {bo: {health: 20}}}
tests:
  six_come_back_each_beat:
    {scene: bridge, beats: 3, orders: [{unit: ann, use: burn}], end: {units: {bo: {health: 52}}}}
  the_fallen_stay_down:
    {scene: frail, beats: 5, orders: [{unit: ann, use: burn}], end: {units: {bo: {health: 0, state: fallen}}}}
