# The path through the Old Forest passes under a willow that sings travelers to sleep, and then drags them to its trunk.
# Tom Bombadil is somewhere along the river. If he comes by before the trunk closes, he quiets the tree and wakes them.

states:
  swallowed: {name: shut inside the tree, removed: true}

terrain:
  river: {glyph: "~", solid: true, opaque: false}

techniques:
  hypnosis:
    name: drowsy song
    beats: 2
    target: {who: {creature: hobbit, state: alert}, range: any, all: true}
    effects: [{add_status: stupor, stacks: 1d2}]
  drag:
    name: creeping root
    beats: 2
    target: {who: {state: stunned}, range: any}
    effects: [{move: toward, who: target, squares: 2}]
  swallow:
    name: gaping trunk
    beats: 6
    target: {who: {state: stunned}, range: 1}
    effects: [{set_state: swallowed}]
  lullaby:
    beats: 2
    target: {who: {creature: willow, state: menacing}, range: 3}
    effects:
      - {say: "Let them be, old wood. Put your roots down and dream of rain.", who: user}
      - {set_state: dormant}

behaviors:
  # It keeps still until someone is well under its branches, and feeds only when no one is awake to help.
  lurk:
    steps:
      - {use: hypnosis, if: {any: {or: [{relation: enemy, within: 6}, {status: stupor}, {state: stunned}]}}}
      - {use: swallow}
      - {use: drag}

creatures:
  willow:
    name: Old Man Willow
    glyph: W
    team: shadow
    state: menacing
    techniques: [hypnosis, drag, swallow]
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
        on_beat: 1
        when:
          and:
            - {every: {creature: hobbit}, is: {state: stunned}}
            - {chance: 35%}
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
        when: {count: {creature: hobbit}, at_most: 3}
