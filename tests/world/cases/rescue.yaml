# The authoring format for scenes. It compiles as it stands, and its test passes.

states:
  alert: {}
  stunned: {can_act: false}
  active: {}
  defeated: {removed: true}

terrain:
  floor: {glyph: "."}
  tree:  {glyph: "#", solid: true}

techniques:
  walk:
    effects: [{move: toward, squares: 1}]
  hypnosis:
    beats: 2
    target: {who: {relation: enemy, state: alert}, range: 5, all: true}
    effects: [{set_state: stunned}]
  wake_touch:
    target: {who: {relation: ally, state: stunned}, range: 1}
    effects: [{set_state: alert}]
  sing_to_sleep:
    target: {who: {creature: willow}, range: 8}
    effects: [{set_state: defeated}]

behaviors:
  travel:
    steps:
      - {use: walk, area: far_bank}
  lurk:
    steps:
      - {use: hypnosis}
  rescue:
    steps:
      - {use: sing_to_sleep}
      - {use: wake_touch}
      - {use: walk, target: {creature: hobbit, state: stunned}}

creatures:
  hobbit:   {glyph: h, team: party, state: alert, techniques: [walk], behavior: travel}
  willow:   {glyph: W, team: forest, state: active, techniques: [hypnosis], behavior: lurk}
  bombadil: {glyph: T, team: party, state: alert, techniques: [walk, wake_touch, sing_to_sleep], behavior: rescue}

scenes:
  old_man_willow:
    map: |
      ################
      #..............#
      #..............#
      #..............#
      #..............#
      ##############.#
      ################
    areas:
      glade:    {from: [5, 1], to: [12, 4]}
      far_bank: {from: [13, 1], to: [14, 4]}
      thicket:  {from: [13, 5], to: [13, 5]}
    counters: {visitors: 0}
    units:
      frodo:  {creature: hobbit, at: [1, 2], facing: east}
      sam:    {creature: hobbit, at: [1, 3], facing: east}
      willow: {creature: willow, at: [11, 1]}
      tom:    {creature: bombadil, at: [14, 5], offstage: true}
    triggers:
      count_visitors:
        on_enter: glade
        who: {creature: hobbit}
        repeatable: true
        effects: [{add_counter: visitors, by: 1}]
      tom_arrives:
        when: {every: {creature: hobbit}, is: {state: stunned}}
        effects:
          - {set_terrain: floor, area: thicket}
          - {spawn: tom}
          - {say: Someone is singing on the path.}
    outcomes:
      rescued:
        result: victory
        when:
          and:
            - {every: {creature: hobbit}, is: {state: alert}}
            - {none: {team: forest}}
      trapped:
        result: defeat
        when:
          and:
            - {every: {creature: hobbit}, is: {state: stunned}}
            - {none: {creature: bombadil}}

