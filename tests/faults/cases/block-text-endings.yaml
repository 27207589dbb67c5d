# However a line is written as a block, it does not end in a break. An id or a number may be folded too.
scenes:
  blocks:
    extends: >
      pair
    triggers:
      warn:
        on_beat: >
          1
        effects:
          - say: |
              One.
              Two.
          - say: >+
              Three.

tests:
  the_blocks_are_said:
    scene: blocks
    beats: 1
    expect: [{event: say, text: "One.\nTwo."}, {event: say, text: Three.}]
