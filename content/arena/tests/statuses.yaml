# What each status does, and how long it lasts. A test's id begins with its status's.

tests:
  in_the_gallery: {abstract: true, scene: gallery, beats: 4}

  momentum_adds_a_fifth_to_one_blow:
    extends: in_the_gallery
    orders: [&momentum {unit: with_momentum, use: tap, target: bo}, *momentum]
    expect: [{event: strike, force: 168}, {event: strike, force: 140}]
  momentum_fades:
    extends: in_the_gallery
    expect: [{event: status_end, status: momentum, beat: 3}]

  flanking_position_adds_a_fifth_to_one_blow:
    extends: in_the_gallery
    orders: [&flanking {unit: with_flanking, use: tap, target: bo}, *flanking]
    expect: [{event: strike, force: 168}, {event: strike, force: 140}]
  flanking_position_fades:
    extends: in_the_gallery
    expect: [{event: status_end, status: flanking_position, beat: 3}]

  angle_momentum_halves_the_next_circle_and_is_lost_by_a_pause:
    scene: yard
    beats: 8
    orders:
      - &circle {unit: ann, use: circle, target: bo}
      - *circle
      - {unit: ann, use: circle, target: bo, beat: 6}
    expect:
      - {event: begin, technique: circle, beat: 1, beats: 2}
      - {event: begin, technique: circle, beat: 3, beats: 1}
      - {event: begin, technique: circle, beat: 6, beats: 2}

  disarmed_rules_out_a_blow:
    {scene: wide_yard, beats: 1, orders: [{unit: di, use: hamstring}], expect: [{event: refuse, reason: prevented}]}

  limping_rules_out_a_run_but_not_a_walk:
    scene: wide_yard
    beats: 3
    orders: [{unit: bo, use: flanking_maneuver, target: ann}, {unit: bo, use: advance, target: ann}]
    expect: [{event: refuse, reason: prevented}, {event: move, unit: bo}]

  # 95% from the front, times 0.8.
  evasion_turns_a_fifth_of_hits_into_misses:
    extends: in_the_gallery
    seeds: 300
    orders: [{unit: ann, use: tap, target: with_evasion}]
    expect: [{event: status_end, status: evasion, beat: 4}]
    rates: [{every: strike, is: {result: hit}, at_least: 68%, at_most: 84%}]

  rallied_protects_and_slows:
    extends: in_the_gallery
    beats: 7
    orders:
      - {unit: bo, use: tap, target: with_rallied}
      - {unit: with_rallied, use: advance, target: ann}
    expect:
      - {event: begin, technique: advance, beats: 3}
      - {event: strike, force: 140, damage: 138}
      - {event: status_end, status: rallied, beat: 7}

  # 95% from the front, times 0.75.
  disoriented_spoils_aim_and_facing:
    extends: in_the_gallery
    seeds: 300
    orders: [{unit: with_disoriented, use: tap, target: ann}]
    expect: [{event: status_end, status: disoriented, beat: 4}]
    rates:
      - {every: strike, is: {result: hit}, at_least: 63%, at_most: 79%}
      - {runs: {event: turn, unit: with_disoriented}, at_least: 75%}

  confused_wanders_until_it_passes:
    extends: in_the_gallery
    beats: 8
    expect: [{event: status_end, status: confused, beat: 5}]
    count: [{event: technique, unit: with_confused, technique: stumble, times: 2}]

  confused_reels_even_under_orders:
    extends: in_the_gallery
    seeds: 50
    beats: 2
    orders: [&hold {unit: with_confused, wait: true}, *hold]
    rates: [{runs: {event: turn, unit: with_confused}, at_least: 70%}]

  stunned_cannot_act_for_two_beats:
    extends: in_the_gallery
    orders:
      - {unit: with_stunned, use: tap, target: bo, beat: 2}
      - {unit: with_stunned, use: tap, target: bo, beat: 3}
    expect: [{event: refuse, reason: cannot_act, beat: 2}, {event: strike, beat: 3}]

  rooted_can_turn_but_not_move_or_be_moved:
    extends: in_the_gallery
    beats: 5
    orders:
      - {unit: with_rooted, use: advance, target: ann}
      - {unit: with_rooted, use: turn, facing: north}
      - {unit: with_confused, use: rally}
    expect:
      - {event: refuse, unit: with_rooted, reason: prevented}
      - {event: status_end, status: rooted, beat: 5}
    end: {units: {with_rooted: {at: [20, 6], facing: north}}}

  immobilized_cannot_even_turn:
    extends: in_the_gallery
    beats: 5
    orders:
      - {unit: with_immobilized, use: advance, target: ann}
      - {unit: with_immobilized, use: turn, facing: north}
      - {unit: with_immobilized, use: tap, target: ann}
      - {unit: with_confused, use: rally}
    count: [{event: refuse, unit: with_immobilized, reason: prevented, times: 2}]
    expect: [{event: strike, unit: with_immobilized}, {event: status_end, status: immobilized, beat: 5}]
    end: {units: {with_immobilized: {at: [20, 7], facing: east}}}

  slowed_takes_half_as_long_again_to_go_half_as_far:
    extends: in_the_gallery
    beats: 9
    orders: [{unit: with_slowed, use: advance, target: ann}]
    expect: [{event: begin, unit: with_slowed, beats: 3}, {event: status_end, status: slowed, beat: 9}]
    count: [{event: move, unit: with_slowed, times: 1}]

  # Two charges take 3 beats instead of 4, and each covers 6 squares instead of 5.
  haste_moves_sooner_and_farther:
    extends: in_the_gallery
    beats: 13
    orders: [&charge {unit: with_haste, use: bull_charge, target: ann}, *charge]
    expect: [{event: technique, unit: with_haste, beat: 3}, {event: status_end, status: haste, beat: 13}]
    forbid: [{event: technique, unit: with_haste, beat: 4}]
    count: [{event: move, unit: with_haste, times: 12}]

  # An advance is 2 squares. A third, in half of them, makes a quarter more.
  haste_lengthens_an_advance_by_a_quarter:
    extends: in_the_gallery
    seeds: 400
    orders: [{unit: with_haste, use: advance, target: ann}]
    rates: [{runs: {event: move, unit: with_haste, to: [23, 10]}, at_least: 42%, at_most: 58%}]

  # 95% from the front, times 1.05.
  well_placed_all_but_never_misses:
    extends: in_the_gallery
    seeds: 300
    orders: [{unit: ed, use: tap, target: with_stance}]
    expect: [{event: status, status: well_placed, beats: 1000}]
    rates: [{every: strike, is: {result: hit}, at_least: 98.5%}]

  ambushing_adds_a_fifth_to_every_blow:
    extends: in_the_gallery
    orders: [&ambush {unit: with_ambushing, use: tap, target: bo}, *ambush]
    expect: [{event: status, status: ambushing, beats: 1000}]
    count: [{event: strike, force: 168, times: 2}]

  ambushed_and_ambushing_come_with_the_pincer:
    scene: arena_pincer
    beats: 1
    expect: [{event: status, status: ambushed, beats: 1000}]
    end: {units: {aldith: {statuses: ambushed, without: ambushing}, rusk: {statuses: ambushing, without: ambushed}}}
