# Where the moves and statuses are tested. A trainee has no body, never rests and does only what it is told. Its sword
# always rolls 100, so the force of a blow reads as a percentage: 85 from the front, and 140 from behind.

weapons:
  practice_sword: {damage: {type: crush, min: 100, max: 100}, reach: 4}
  practice_pike: {extends: practice_sword, reach: 10}

techniques:
  tap: {attack: {accuracy: 100%}, target: {who: {}, range: any}}
  wild_tap: {extends: tap, attack: {accuracy: 75%}}

creatures:
  # It knows every move, and has unlocked none.
  beginner:
    glyph: t
    team: party
    health: 1000
    fatigue: 100
    rest: 0
    weapon: practice_sword
    techniques: [tap, wild_tap, advance, withdraw, turn, whirl_attack, feint_and_pivot, stun_spin, bull_charge,
                 tactical_retreat, flanking_maneuver, quick_swap, dimensional_shift, combat_dance, rally, scatter,
                 order_flanking, slip_behind, dread_howl, stone_grip, stumble, hamstring, pinning_shot, about_face,
                 circle, give_up, order_to_square]
  trainee:
    extends: beginner
    attributes: {level: 25, encounters: 5, dexterity: 50, endurance: 50, kiting_skill: 1, flanking_skill: 1,
                 coordination_skill: 1, spatial_magic_skill: 1, dance_skill: 1, leadership_skill: 1}
  pike_trainee: {extends: trainee, weapon: practice_pike}

scenes:
  # Ann has Bo in front of her, Cy behind, Di to her right and Ed far ahead.
  yard:
    size: [21, 15]
    units:
      ann: {creature: trainee, at: [6, 6], facing: east}
      bo:  {creature: trainee, at: [9, 6], facing: west, team: foes}
      cy:  {creature: beginner, at: [2, 6], facing: east}
      di:  {creature: pike_trainee, at: [6, 10], facing: north, team: foes}
      ed:  {creature: trainee, at: [18, 6], facing: west, team: foes}

  # The yard, but Ann sees the whole of it, and it is wider.
  wide_yard:
    extends: yard
    size: [41, 15]
    units:
      ann: {statuses: battlefield_awareness}
      bo:  {statuses: limping}
      di:  {statuses: disarmed}

  # A column of trainees who face east, each named for its status. Ann is in front of them all, and Bo behind.
  gallery:
    size: [41, 21]
    units:
      ann: {creature: trainee, at: [40, 10], facing: west, team: foes}
      bo:  {creature: trainee, at: [0, 10], facing: west, team: foes}

      with_momentum:     {creature: trainee, at: [20, 0], facing: east, statuses: momentum}
      with_flanking:     {creature: trainee, at: [20, 1], facing: east, statuses: flanking_position}
      with_evasion:      {creature: trainee, at: [20, 2], facing: east, statuses: evasion}
      with_rallied:      {creature: trainee, at: [20, 3], facing: east, statuses: rallied}
      with_disoriented:  {creature: trainee, at: [20, 4], facing: east, statuses: disoriented}
      with_stunned:      {creature: trainee, at: [20, 5], facing: east, statuses: stunned}
      with_rooted:       {creature: trainee, at: [20, 6], facing: east, statuses: rooted}
      with_immobilized:  {creature: trainee, at: [20, 7], facing: east, statuses: immobilized}
      with_slowed:       {creature: trainee, at: [20, 8], facing: east, statuses: slowed}
      with_haste:        {creature: trainee, at: [20, 9], facing: east, statuses: haste}
      with_awareness:    {creature: trainee, at: [20, 10], facing: east, statuses: situational_awareness}
      with_stance:       {creature: trainee, at: [20, 11], facing: east, statuses: defensive_stance}
      with_glass_cannon: {creature: trainee, at: [20, 12], facing: east, statuses: glass_cannon}
      with_stone_front:  {creature: trainee, at: [20, 13], facing: east, statuses: stone_front}
      with_ambushing:    {creature: trainee, at: [20, 14], facing: east, statuses: ambushing}
      with_specialist:   {creature: trainee, at: [20, 15], facing: east, statuses: [ambush_specialist, ambushed]}
      with_unmet: {creature: trainee, at: [20, 16], facing: east, statuses: [ambush_specialist, tactical_advantage]}
      with_confused:     {creature: trainee, at: [10, 3], facing: east, statuses: confused}

      # Cy stands in both auras. Di's only ally is Ed, 5 squares from her.
      with_auras: {creature: trainee, at: [20, 18], facing: east, statuses: [intimidating_presence, leaders_aura]}
      cy: {creature: trainee, at: [23, 18], facing: west, team: foes}
      di: {creature: trainee, at: [30, 5], facing: south, team: visitors, statuses: tactical_advantage}
      ed: {creature: trainee, at: [35, 5], facing: south, team: visitors}
