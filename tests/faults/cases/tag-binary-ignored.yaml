# A `!!binary` tag asks for decoding that is never done, so it must be an error.
scenes:
  greeting:
    extends: pair
    triggers:
      greet:
        on_beat: 1
        effects:
          - say: !!binary SGVsbG8=  # error
