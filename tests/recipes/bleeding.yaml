scenes:
  bare: {extends: yard, units: {ann: {techniques: [lacerate]}}}
  mailed: {extends: bare, units: {bo: {armor: [mail]}}}
  plated: {extends: bare, units: {bo: {armor: [plate]}}}
tests:
  a_cut_of_12_bleeds_three_times:
    scene: bare
    beats: 8
    orders: [{unit: ann, use: lacerate}]
    count: [{event: health, amount: -2, times: 3}]
    end: {units: {bo: {health: 42, without: bleeding}}}
  a_cut_of_4_bleeds_once:
    extends: a_cut_of_12_bleeds_three_times
    scene: mailed
    count: null
    end: {units: {bo: {health: 54}}}
  one_that_is_stopped_does_not:
    {scene: plated, beats: 3, orders: [{unit: ann, use: lacerate}], forbid: [status], end: {units: {bo: {health: 60}}}}
