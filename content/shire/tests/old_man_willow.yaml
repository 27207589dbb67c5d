scenes:
  old_man_willow_without_tom:
    extends: old_man_willow
    name: Old Man Willow, on a day when Tom stays at home
    triggers: {tom_arrives: null, tom_teaches_a_rhyme: null}
    outcomes: {rescued: null}

  old_man_willow_with_tom_at_hand:
    extends: old_man_willow
    name: Old Man Willow, with Tom just around the bend
    triggers:
      tom_arrives:
        when: {and: [{every: {creature: hobbit}, is: {state: stunned}}]}

tests:
  tom_wakes_the_hobbits:
    scene: old_man_willow_with_tom_at_hand
    expect:
      - {event: technique, unit: willow, technique: hypnosis}
      - {event: spawn, unit: tom}
      - {event: state, unit: willow, state: dormant}
      - {event: technique, technique: wake_touch}
      - {event: outcome, outcome: rescued}
  the_willow_keeps_them_if_nobody_comes:
    scene: old_man_willow_without_tom
    expect: [{event: state, state: swallowed}, {event: outcome, outcome: trapped}]
    count: [{event: state, state: stunned, times: 4}]
    forbid: [{event: spawn, unit: tom}, next_scene]
