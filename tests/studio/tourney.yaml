# Scenes in each way that they can be written, one that runs away, and a test that fails. It goes with ../play/yard.yaml.

terrain:
  sand: {glyph: "."}
  post: {glyph: "#", solid: true}

scenes:
  lists:
    map: |  # the barrier is in the middle
      ......
      ..#...
      ......
    # Who rides.
    units: &riders
      ann: &rider {creature: fencer, team: red, at: [0, 1]}  # the challenger
      bo:
        creature: fencer
        team: blue
        at:
          - 5  # far end
          - 1
  heir:
    extends: lists  # and nothing else
  field:
    size: [4, 2]  # open ground
    units: {cy: *rider}
  meadow: {extends: field}
  borrowed: {size: [6, 3], units: *riders}

  whirl:
    size: [2, 2]
    allow: [trigger-cycle]
    counters: {side: 0}
    triggers:
      tick: {when: {counter: side, at_most: 0}, repeatable: true, effects: [{add_counter: side}]}
      tock: {when: {counter: side, at_least: 1}, repeatable: true, effects: [{set_counter: side, to: 0}]}

tests:
  ann_wins_by_magic:
    scene: cursed
    expect: [{event: outcome, outcome: red_wins}]
  bo_is_never_struck:
    scene: duel
    forbid: [{event: strike, target: bo}]
