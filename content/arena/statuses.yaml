# Statuses that last a few beats. In a modifier's `if`, the user is the holder and the target is its opponent.

statuses:
  # These two last just long enough for one plain attack.
  momentum:
    beats: 2
    until: strike
    modifiers: [{stat: damage_dealt, times: 1.2}]
  flanking_position:
    beats: 2
    until: strike
    modifiers: [{stat: damage_dealt, times: 1.2}]

  # One who has begun to circle a foe goes on twice as fast.
  angle_momentum:
    beats: 1
    modifiers: [{stat: beats, set: 1, if: {using: circle}}]

  evasion:
    beats: 3
    modifiers: [{stat: accuracy_against, times: 0.8}]

  # Shoulder to shoulder: harder to hurt, and slower to move.
  rallied:
    beats: 6
    modifiers:
      - {stat: protection, add: 2}
      - {stat: move_beats, times: 1.5}

  # It aims badly, and every other beat it reels to face anywhere.
  disoriented:
    beats: 3
    modifiers: [{stat: accuracy, times: 0.75}]
    triggers:
      reel: &reel {on_beat: 2, repeatable: true, when: {user: {can_act: true}}, effects: [{turn: random}]}

  # It wanders, in place of its own behavior. One that takes the game's orders still cannot keep its facing.
  confused:
    beats: 4
    behavior: wander
    triggers:
      reel: *reel

  # It loses what it was winding up, too.
  stunned:
    beats: 2
    can_act: false

  # Neither can move, be pushed or be swapped, and both can still strike. Only the rooted can turn.
  rooted:
    beats: 4
    prevents: [movement]
    modifiers: [{stat: move_squares, set: 0}]
  immobilized:
    beats: 4
    prevents: [movement, turning]
    modifiers: [{stat: move_squares, set: 0}]

  slowed:
    beats: 8
    modifiers:
      - {stat: move_beats, times: 1.5}
      - {stat: move_squares, times: 0.5}
  haste:
    beats: 12
    modifiers:
      - {stat: move_beats, times: 0.75}
      - {stat: move_squares, times: 1.25}
      # An advance comes to 2.5 squares. Always rounded up it would gain 50%, so half the time it is rounded down.
      - {stat: move_squares, add: -0.01, if: {chance: 50%}}

  # A lame leg already slows each move. This also rules out those that take a run.
  limping:
    name: a limp
    prevents: [running]

  # Its holder has no hand to fight with, and can only kick.
  disarmed:
    name: an empty hand
    prevents: [blow]

  # These outlast any fight. They are timed only so as not to follow their holder into the next scene.
  well_placed:  # from Tactical Advantage
    beats: 1000
    modifiers: [{stat: accuracy, times: 1.05}]
  ambushing:  # the pincer's difficulty modifier
    beats: 1000
    modifiers: [{stat: damage_dealt, times: 1.2}]
  ambushed:  # it marks the pincer's victims, for Ambush Specialist
    beats: 1000
