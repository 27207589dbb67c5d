# Three wights rise as the hobbits cross the hollow, and hunt them down among the standing stones. When one hobbit is
# seized, another starts on Tom's rhyme, and must stay awake to the end of it. Tom banishes every wight in earshot.

statuses:
  # It is permanent, so it goes with the hobbits to Weathertop, where its trigger matters.
  barrow_blade:
    name: a blade from the barrow
    triggers:
      strike_back:
        on_state: wounded
        effects: [{use: defiance}]

techniques:
  cold_grasp:
    cooldown: 1
    target: {who: {creature: hobbit, state: alert}, range: 1}
    effects: [{add_status: stupor, stacks: 1d2}]
  sing_the_rhyme:
    name: Tom's rhyme
    beats: 3
    requires:
      and:
        - {counter: rescues, at_least: 1}
        - {none: {unit: tom}}
        - {any: {relation: ally, or: [{status: stupor}, {state: stunned}]}}
        - {none: {relation: ally, performing: sing_the_rhyme}}
    effects:
      - {say: "Tom... by the river, by the road... come and find us...", who: user}
      - {spawn: tom}
  banish_evil:
    name: song of daylight
    beats: 2
    target: {who: {tag: undead, state: menacing}, range: 10, all: true, sight: false}
    effects:
      - {say: "The sun is up, cold fingers. Be off, and leave the hill to the grass!", who: user}
      - {set_state: feared}

behaviors:
  haunt:
    steps:
      - {use: cold_grasp, target: {performing: sing_the_rhyme}}
      - {use: cold_grasp}
      - {use: run, target: {creature: hobbit, state: alert}}

creatures:
  barrow_wight:
    glyph: w
    team: shadow
    state: menacing
    tags: [undead]
    techniques: [run, flee, fade, cold_grasp]
    behavior: haunt

scenes:
  barrow_downs:
    name: the Barrow-downs
    map: |
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,%%%%%,,,,,,,,,,,,
      ,,,,,,,,,,,,,%,,,%,,,,,,,,,,,,
      ,,,,,,,,,,,,,%%,%%,,,,%%%,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,%,%,,,,,
      ,,,,,,,,,,%,,,,,,,,%,,,,%,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,%%%,,,,,
      ,,,,,,,,,,,,,,%,,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,,,,%,,,,,,,,%,,,,,,,,,,
      ,,,,,,,,,,,,,,%%%%,,,,,,,,,,,,
      ,,,,,,,,,,,,,,%,,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,,%%%%,,,,,,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
    areas:
      hollow:     {from: [9, 0], to: [20, 13]}
      road_ahead: {from: [29, 7], to: [29, 10]}
    # Played alone, the scene takes it that the hobbits have met Tom. On the journey, the count comes with them.
    counters: {rescues: 1}
    units:
      frodo:        {creature: hobbit, at: [4, 7]}
      sam:          {creature: hobbit, at: [3, 8]}
      merry:        {creature: hobbit, at: [5, 6]}
      pippin:       {creature: hobbit, at: [3, 6]}
      pale_wight:   {creature: barrow_wight, at: [14, 2], offstage: true}
      gaunt_wight:  {creature: barrow_wight, at: [15, 11], offstage: true}
      gilded_wight: {creature: barrow_wight, at: [23, 4], offstage: true}
      tom:          {creature: bombadil, at: [1, 7], offstage: true}
    triggers:
      the_barrows_open:
        on_enter: hollow
        who: {creature: hobbit}
        effects:
          - {say: "Where did this fog come from? Keep close, all of you.", who: target}
          - {spawn: pale_wight}
          - {spawn: gaunt_wight}
          - {spawn: gilded_wight}
      tom_arms_the_hobbits:
        when: &all_safe
          and:
            - {any: {unit: tom}}
            - {none: {state: menacing}}
            - {every: {creature: hobbit}, is: {state: alert}}
        effects:
          - {say: "Take a knife each from the hoard. They were forged against worse than wights.", who: {unit: tom}}
          - {add_status: barrow_blade, who: {creature: hobbit}}
          - {add_counter: rescues, by: 1}
    outcomes:
      rescued:
        result: victory
        when: *all_safe
        next_scene: weathertop
      trapped:
        result: defeat
        when:
          and:
            - {every: {creature: hobbit}, is: {state: stunned}}
            - {none: {unit: tom}}
