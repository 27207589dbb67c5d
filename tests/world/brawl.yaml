# Every way of moving and of changing the map, for random orders on random maps.
statuses:
  hasty: {beats: 3, modifiers: [{stat: move_squares, times: 2}, {stat: speed, add: 30, aura: {within: 3}}]}
  dizzy: {beats: 2, triggers: {spin: {on_beat: 1, repeatable: true, effects: [{turn: random}, {move: random}]}}}
techniques:
  flee: {beats: 2, effects: [{move: away, squares: 20}]}
  circle: {effects: [{move: around, squares: 3}, {move: behind, squares: 5}, {move: flank, squares: 4, distance: 2}]}
  blink: {effects: [{teleport: toward, squares: 5}, {teleport: random, squares: 3}, {teleport: away, squares: 2}]}
  trade: {target: {range: 6}, effects: [{swap: target}, {add_status: hasty}]}
  blast:
    beats: 3
    target: {range: 5, all: true}
    effects: [{move: away, who: target, squares: 3}, {add_status: dizzy}, {set_state: dead, if: {chance: 2%}}]
  build: {target: {range: 4, square: true}, effects: [{set_terrain: wall}]}
  dig: {effects: [{set_terrain: floor}, {use: walk, who: {relation: ally}}]}
behaviors:
  brawl: {steps: [{use: blast, if: {chance: 20%}}, {use: dash, target: {relation: enemy}}, {use: flee, target: {}}]}
creatures:
  brawler: {extends: post, behavior: brawl, techniques: [walk, dash, flee, circle, blink, trade, blast, build, dig]}
scenes:
  s:
    areas: {pit: {}}
    triggers:
      trip: {on_enter: pit, repeatable: true, halts: true, after: 1, effects: [{add_status: dizzy}]}
      cave_in: {on_beat: 25, effects: [{set_terrain: wall, area: pit}]}
