# A line written after `say: >` must not end in a line break. A break inside a line is kept.
scenes:
  folded:
    extends: pair
    triggers:
      warn:
        on_beat: 1
        effects:
          - say: >
              The gate is shut
              for the night.
  two_lines:
    extends: pair
    triggers:
      warn: {on_beat: 1, effects: [{say: "The gate is shut for the night.\nGo home."}]}
tests:
  control_an_inner_break_is_kept:
    scene: two_lines
    beats: 1
    expect: [{event: say, text: "night.\nGo home."}]
  no_break_at_the_end:
    scene: folded
    beats: 1
    expect: [{event: say, text: The gate is shut for the night.}]
    forbid: [{event: say, text: "night.\n"}]
