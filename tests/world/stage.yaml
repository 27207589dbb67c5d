# What the world's tests have in common. Each adds a scene named `s`.
states:
  alert: {}
  feared: {}
  stunned: {can_act: false}
  dead: {removed: true}
terrain:
  floor: {glyph: "."}
  wall: {glyph: "#", solid: true}
techniques:
  walk: {tags: [step], effects: [{move: toward}]}
  dash: {tags: [step], effects: [{move: toward, squares: 40}]}
behaviors:
  seek: {steps: [{use: walk, area: goal}]}
creatures:
  post: {team: red, state: alert}
  walker: {extends: post, techniques: [walk, dash]}
  foe: {team: blue, state: alert}
