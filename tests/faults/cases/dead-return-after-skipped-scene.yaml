# A unit that a journey lists, leaves out of a scene and lists again must draw a warning that points to `offstage`.
rules: {fallen_state: dead}
states: {dead: {removed: true}}
behaviors:
  brawl: {steps: [{use: mid_cut}]}
scenes:
  duel:
    extends: pair
    units: {ann: {behavior: brawl}}
    outcomes: {won: {result: victory, when: {none: {unit: bo}}, next_scene: road}}
  road:
    size: [12, 3]
    units:
      ann: {creature: fighter, at: [1, 1]}
    outcomes: {arrived: {result: victory, when: {beat: 1}, next_scene: gate}}
  gate:
    size: [12, 3]
    units:
      ann: {creature: fighter, at: [1, 1]}
      bo: {creature: foe, at: [2, 1]}  # warning: offstage
