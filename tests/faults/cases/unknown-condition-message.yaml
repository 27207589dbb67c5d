# An unknown condition must be named in the message.
scenes:
  skirmish:
    extends: pair
    outcomes:
      won:
        result: victory
        when: {nobody: {team: blue}}  # error: nobody
