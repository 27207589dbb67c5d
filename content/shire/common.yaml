# What the four stories share. Nobody here has health, and nothing does damage: a story is units changing state.
#
#   ricasso run content/shire --scene old_man_willow --one-scene --map
#
# Each story's file has its own creatures and its scene. Each can be won or lost, and a win leads to the next: the rhyme
# from the forest calls Tom on the downs, the blade from the downs saves Frodo on Weathertop, and his wound slows him in
# Moria.

states:
  alert: {}
  stunned: {can_act: false}
  wounded: {}
  menacing: {}
  feared: {name: in terror, behavior: rout}
  dormant: {can_act: false}
  defeated: {removed: true}

terrain:
  greensward: {glyph: ","}
  old_tree:   {glyph: "&", solid: true}
  old_stone:  {glyph: "%", solid: true}

statuses:
  # The willow's song, a wight's hand and the Black Breath all work alike: they slow, and three deep they overcome.
  stupor:
    beats: 8
    stacks: 3
    modifiers: [{stat: move_squares, add: -1}]
    triggers:
      overcome:
        when: {value: stacks, at_least: 3}
        effects: [{set_state: stunned, who: user}, {remove_status: stupor, who: user}]

techniques:
  walk:
    effects: [{move: toward, squares: 2}]
  run:
    effects: [{move: toward, squares: 3}]
  flee:
    effects: [{move: away, squares: 3, target: {relation: enemy}}]
  fade:
    name: cover of darkness
    requires: {none: {relation: enemy, within: 8}}
    effects: [{set_state: defeated, who: user}]
  wake_touch:
    name: waking touch
    target: {who: {relation: ally, state: stunned}, range: 1}
    effects: [{set_state: alert}]

behaviors:
  # No hobbit leaves a friend behind, which is how one trap catches all four. Once Tom is there, they make room.
  travel:
    steps:
      - {use: walk, area: road_ahead, if: {any: {unit: tom}}}
      - {use: sing_the_rhyme}
      - {use: walk, target: {relation: ally, state: stunned}}
      - {wait: true, if: {any: {relation: ally, state: stunned}}}
      - {use: walk, area: road_ahead}
  rout:
    steps:
      - {use: fade}
      - {use: flee}
  # Tom deals with the danger before the sleepers, or they would only be caught again.
  come_to_the_rescue:
    steps:
      - {use: lullaby}
      - {use: banish_evil, target: {within: 3}}
      - {use: run, target: {state: menacing}}
      - {use: wake_touch}
      - {use: run, target: {relation: ally, state: stunned}}

creatures:
  hobbit:
    glyph: h
    team: company
    state: alert
    techniques: [walk, run, sing_the_rhyme]
    behavior: travel
  bombadil:
    glyph: T
    team: company
    state: alert
    techniques: [run, wake_touch, lullaby, banish_evil]
    behavior: come_to_the_rescue
  ranger:
    glyph: A
    team: company
    state: alert
    techniques: [walk, run, light_fire, wake_touch]
