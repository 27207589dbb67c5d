# Where the two teams start. All but the last are for the default field of 51 by 51, and each holds 20 a side.

formations:
  # Two loose groups, 20 squares apart.
  standard:
    teams:
      party: {zones: [{from: [10, 15], to: [20, 35]}]}
      foes:  {zones: [{from: [30, 15], to: [40, 35]}]}

  # The party stands back to back, with half of the foes on either side. The foes' status is the difficulty modifier.
  pincer:
    teams:
      party:
        zones: [{from: [21, 21], to: [29, 29]}]
        facing: outward
        statuses: [ambushed]
      foes:
        zones: [{from: [6, 17], to: [14, 33]}, {from: [36, 17], to: [44, 33]}]
        pattern: spread
        spacing: 4
        statuses: [ambushing]

  # Anyone anywhere, but never side by side.
  melee:
    teams:
      party: &anywhere {zones: [{from: [0, 0], to: [50, 50]}], pattern: random}
      foes: *anywhere

  # The first foe takes the very center, and the party comes at it in a line from the north.
  boss_arena:
    teams:
      party: {zones: [{from: [16, 7], to: [34, 13]}], pattern: line, spacing: 3}
      foes:  {zones: [{from: [19, 19], to: [31, 31]}], spacing: 3}

  # Made for the map of arena_gatehouse.
  gatehouse:
    teams:
      party: {zones: [{from: [3, 3], to: [11, 11]}], pattern: line, facing: east}
      foes:  {zones: [{from: [21, 3], to: [29, 11]}], pattern: ring}
