# An unknown effect must be named, and the right one suggested.
statuses: {poisoned: {}}
techniques:
  sting:
    target: {range: 1}
    effects:
      - {apply_status: poisoned}  # error: 'add_status'
