# The path through the Old Forest passes under a willow that sings travelers to sleep. Once all four hobbits are down,
# Tom Bombadil comes along the river, quiets the tree, and wakes each of them with a touch.

terrain:
  river: {glyph: "~", solid: true}

techniques:
  hypnosis:
    name: drowsy song
    beats: 2
    target: {who: {creature: hobbit, state: alert}, range: 7, all: true, sight: false}
    effects: [{set_state: stunned}]
  far_song:
    extends: hypnosis
    target: {range: 12}
  lullaby:
    beats: 2
    target: {who: {creature: willow, state: menacing}, range: 3}
    effects:
      - {say: "Let them be, old wood. Put your roots down and dream of rain.", who: user}
      - {set_state: dormant}

behaviors:
  # Once it has a sleeper the willow sings louder, to take whoever comes to help, even at the edge of the glade.
  lurk:
    steps:
      - {use: hypnosis, target: {within: 4}}
      - {use: far_song, if: {any: {state: stunned}}}

creatures:
  willow:
    name: Old Man Willow
    glyph: W
    team: shadow
    state: menacing
    techniques: [hypnosis, far_song]
    behavior: lurk

scenes:
  old_man_willow:
    name: Old Man Willow
    map: |
      &&&&&&&&&&&&&&&&&&&&&&&&&&
      &,,,,,,&&&~~~~~~~~~~~&&&&&
      &,,,,,,,&,,,,,,,,,~~~~,,,&
      &,,,,,,,,,,,,,,,,,,,,,,,,&
      &,,,,,,,,,,,,,,,,,,,,,,,,&
      &,,,,,,,,,,,,,,,,,,&&,,,,&
      &,,,,,,&&,,,,,,,,&&&&&,,,&
      &&&&&&&&&&&&&&&&&&&&&&&&&&
    areas:
      glade:      {from: [9, 2], to: [18, 6]}
      road_ahead: {from: [23, 2], to: [24, 6]}
    counters: {rescues: 0}
    units:
      frodo:  {creature: hobbit, at: [3, 3]}
      sam:    {creature: hobbit, at: [2, 4]}
      merry:  {creature: hobbit, at: [5, 4]}
      pippin: {creature: hobbit, at: [4, 5]}
      willow: {creature: willow, at: [14, 2]}
      tom:    {creature: bombadil, at: [24, 3], offstage: true}
    triggers:
      the_air_grows_heavy:
        on_enter: glade
        who: {creature: hobbit}
        effects: [{say: "How warm it is in here. I could lie down under that tree.", who: target}]
      tom_arrives:
        when: {every: {creature: hobbit}, is: {state: stunned}}
        effects:
          - {spawn: tom}
          - {say: "Four in a row, and asleep before supper! Whose doing is this?", who: {unit: tom}}
      tom_teaches_a_rhyme:
        when: &all_awake
          and:
            - {any: {unit: tom}}
            - {every: {creature: hobbit}, is: {state: alert}}
        effects:
          - {say: "Here is a rhyme for the road. Sing it in trouble, and I will hear.", who: {unit: tom}}
          - {add_counter: rescues, by: 1}
    outcomes:
      rescued:
        result: victory
        when: *all_awake
        next_scene: barrow_downs
      trapped:
        result: defeat
        when:
          and:
            - {every: {creature: hobbit}, is: {state: stunned}}
            - {none: {unit: tom}}

  old_man_willow_without_tom:
    extends: old_man_willow
    name: Old Man Willow, on a day when Tom stays at home
    triggers: {tom_arrives: null, tom_teaches_a_rhyme: null}
    outcomes: {rescued: null}

tests:
  tom_wakes_the_hobbits:
    scene: old_man_willow
    expect:
      - {event: technique, unit: willow, technique: hypnosis}
      - {event: spawn, unit: tom}
      - {event: state, unit: willow, state: dormant}
      - {event: outcome, outcome: rescued}
    count:
      - {event: state, state: stunned, times: 4}
      - {event: technique, technique: wake_touch, times: 4}
  the_willow_keeps_them_if_nobody_comes:
    scene: old_man_willow_without_tom
    expect: [{event: outcome, outcome: trapped}]
    forbid: [{event: spawn, unit: tom}, {event: next_scene}]
