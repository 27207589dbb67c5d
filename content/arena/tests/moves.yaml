# What each move does, and what it costs. A test's id begins with its move's.

tests:
  in_the_yard: {abstract: true, scene: yard, beats: 6}

  advance_closes_two_squares_without_turning:
    extends: in_the_yard
    orders: [{unit: ann, use: advance, target: di}]
    expect: [{event: begin, technique: advance, beats: 2}]
    end: {units: {ann: {at: [6, 8], facing: east, fatigue: 95}}}

  withdraw_opens_two_squares_from_the_nearest_enemy:
    extends: in_the_yard
    orders: [{unit: ann, use: withdraw}]
    expect: [{event: begin, technique: withdraw, target: bo, beats: 2}]
    end: {units: {ann: {at: [4, 6], facing: east, fatigue: 95}}}

  turn_faces_a_unit_or_a_direction:
    extends: in_the_yard
    orders:
      - {unit: ann, use: turn, target: di}
      - {unit: ann, use: turn, facing: northwest}
    expect:
      - {event: turn, unit: ann, facing: south, beat: 1}
      - {event: turn, unit: ann, facing: northwest, beat: 2}
    end: {units: {ann: {at: [6, 6], fatigue: 98}}}

  about_face_turns_to_one_who_is_behind_but_not_straight_back_again:
    extends: in_the_yard
    orders:
      - {unit: ann, use: turn, facing: northwest}
      - {unit: ann, use: about_face, target: bo}
      - {unit: ann, use: about_face}
    expect: [{event: turn, unit: ann, facing: east, beat: 2}, {event: refuse, reason: cooling}]

  give_up_leaves_the_field:
    extends: in_the_yard
    orders: [{unit: ann, use: give_up}]
    expect: [{event: say, unit: ann}, {event: remove, unit: ann}]

  circle_goes_on_around_and_gathers_speed:
    extends: in_the_yard
    orders: [&circle {unit: ann, use: circle, target: bo}, *circle]
    expect:
      - {event: technique, technique: circle, beat: 2}
      - {event: turn, unit: ann}
      - {event: technique, technique: circle, beat: 3}
    end: {units: {ann: {fatigue: 96}}}

  order_to_square_sends_allies_there:
    extends: in_the_yard
    orders: [{unit: ann, use: order_to_square, at: [4, 1]}]
    expect: [{event: move, unit: cy, beat: 2}]
    end: {units: {ann: {at: [6, 6], fatigue: 85}, cy: {at: [4, 1]}}}

  the_basic_moves_need_no_fatigue:
    extends: in_the_yard
    beats: 14
    orders:
      - {unit: ed, use: combat_dance}
      - {unit: ed, use: combat_dance}
      - {unit: ed, use: advance, target: ann}
      - {unit: ed, use: withdraw}
      - {unit: ed, use: turn, facing: north}
      - {unit: ed, use: flanking_maneuver, target: ann}
    expect:
      - {event: technique, technique: advance}
      - {event: technique, technique: withdraw}
      - {event: technique, technique: turn}
      - {event: refuse, technique: flanking_maneuver, reason: tired}

  whirl_attack_strikes_every_enemy_near_and_ends_facing_anywhere:
    extends: in_the_yard
    seeds: 100
    orders: [{unit: ann, use: whirl_attack}]
    count:
      - {event: strike, target: bo, beat: 3, times: 1}
      - {event: strike, target: di, beat: 3, times: 1}
    forbid: [{event: strike, target: [cy, ed]}]
    rates:
      - {runs: {event: turn, unit: ann, facing: [north, northeast, northwest]}, at_least: 20%}
      - {runs: {event: turn, unit: ann, facing: [south, southeast, southwest]}, at_least: 20%}
    end: {units: {ann: {fatigue: 75}}}

  feint_and_pivot_strikes_and_ends_at_the_targets_back:
    extends: in_the_yard
    orders:
      - {unit: ann, use: feint_and_pivot, target: bo}
      - {unit: ann, use: tap, target: bo}
    expect:
      - {event: strike, technique: feint_and_pivot, arc: front, beat: 4}
      - {event: strike, technique: tap, arc: backstab}
    end: {units: {ann: {at: [11, 6], facing: west, fatigue: 70}}}

  stun_spin_knocks_its_target_back_and_around:
    extends: in_the_yard
    seeds: 200
    beats: 3
    orders: [{unit: ann, use: stun_spin, target: bo}]
    expect: [{event: strike, target: bo, beat: 3}]
    # It hits 81% of the time, and a miss does none of this.
    rates:
      - {runs: {event: move, unit: bo, to: [10, 6]}, at_least: 70%, at_most: 90%}
      - {runs: {event: turn, unit: bo, facing: east}, at_least: 70%, at_most: 90%}
      - {runs: {event: status, unit: bo, status: stunned}, at_least: 70%, at_most: 90%}
      - {runs: {event: status, unit: bo, status: disoriented}, at_least: 70%, at_most: 90%}
    end: {units: {ann: {fatigue: 75}}}

  bull_charge_covers_five_squares_but_needs_a_run_up:
    extends: in_the_yard
    beats: 3
    orders:
      - {unit: ed, use: bull_charge, target: ann}
      - {unit: ann, use: bull_charge, target: bo}
    expect:
      - {event: refuse, unit: ann, reason: wrong_target}
      - {event: status, unit: ed, status: momentum, beat: 2}
    end: {units: {ed: {at: [13, 6], fatigue: 85}}}

  tactical_retreat_goes_sideways_and_back_and_keeps_its_aim:
    extends: in_the_yard
    orders: [{unit: di, use: tactical_retreat, target: ann}]
    count: [{event: move, unit: di, beat: 2, times: 4}]
    end: {units: {di: {at: [2, 12], facing: northeast, fatigue: 85}}}

  flanking_maneuver_ends_at_the_targets_side:
    extends: in_the_yard
    orders:
      - {unit: ann, use: flanking_maneuver, target: bo}
      - {unit: ann, use: tap, target: bo}
    expect:
      - {event: turn, unit: ann, facing: [north, south], beat: 2}
      - {event: status, unit: ann, status: flanking_position}
      - {event: strike, arc: flank}
    end: {units: {ann: {distance: {bo: 3}, fatigue: 80}}}

  order_flanking_sends_an_ally_who_does_not_know_how:
    extends: in_the_yard
    orders: [{unit: ann, use: order_flanking, target: bo}]
    expect:
      - {event: turn, unit: cy, facing: [north, south], beat: 2}
      - {event: status, unit: cy, status: flanking_position}
    end: {units: {ann: {at: [6, 6], fatigue: 75}, cy: {distance: {bo: 3}, fatigue: 100}}}

  quick_swap_changes_places_with_an_ally_near_by:
    extends: in_the_yard
    orders:
      - {unit: ann, use: quick_swap, target: cy}
      - {unit: ed, use: quick_swap, target: bo}
    expect:
      - {event: refuse, unit: ed, reason: out_of_range}
      - {event: teleport, unit: ann, beat: 2}
    end: {units: {ann: {at: [2, 6], fatigue: 90}, cy: {at: [6, 6]}}}

  dimensional_shift_skips_up_to_eight_squares:
    extends: in_the_yard
    orders:
      - {unit: ann, use: dimensional_shift, at: [15, 6]}
      - {unit: ann, use: dimensional_shift, at: [14, 6], facing: west}
    expect:
      - {event: refuse, reason: out_of_range}
      - {event: begin, technique: dimensional_shift, beats: 3}
    forbid: [move]
    end: {units: {ann: {at: [14, 6], facing: west, fatigue: 60}}}

  combat_dance_takes_three_quick_moves_and_gives_evasion:
    extends: in_the_yard
    scene: gallery
    orders: [{unit: ed, use: combat_dance}]
    expect: [{event: status, unit: ed, status: evasion, beat: 4}]
    count: [{event: move, unit: ed, times: 4}]
    end: {units: {ed: {fatigue: 50}}}

  rally_draws_allies_in:
    extends: in_the_yard
    orders: [{unit: ann, use: rally}]
    expect: [{event: status, unit: cy, status: rallied, beat: 2}]
    forbid: [{event: move, unit: [ann, bo, di, ed]}]
    end: {units: {ann: {fatigue: 85}, cy: {at: [5, 6]}}}

  scatter_spreads_allies_out:
    extends: in_the_yard
    orders: [{unit: bo, use: scatter}]
    expect: [{event: status, unit: di, status: evasion, beat: 2}]
    forbid: [{event: move, unit: [ann, bo, cy]}]
    end: {units: {bo: {fatigue: 85}, di: {at: [3, 13]}, ed: {at: [20, 6]}}}

  slip_behind_ends_facing_the_targets_back:
    extends: in_the_yard
    orders:
      - {unit: ann, use: slip_behind, target: bo}
      - {unit: ann, use: slip_behind, target: bo}
    expect: [{event: begin, technique: slip_behind, beats: 2}]
    end: {units: {ann: {at: [11, 6], facing: west, fatigue: 90}}}

  dread_howl_confuses_only_those_in_front:
    extends: in_the_yard
    beats: 3
    orders: [{unit: ann, use: dread_howl}]
    expect: [{event: status, unit: bo, status: confused, beat: 2}]
    end: {units: {ann: {fatigue: 60}, di: {without: confused}}}

  stone_grip_immobilizes:
    extends: in_the_yard
    orders: [{unit: ann, use: stone_grip}]
    expect: [{event: status, unit: bo, status: immobilized, beat: 1}]
    end: {units: {ann: {fatigue: 80}}}

  stumble_steps_and_turns_anywhere:
    extends: in_the_yard
    seeds: 50
    orders: [{unit: ann, use: stumble}]
    count: [{event: move, unit: ann, beat: 2, times: 1}]
    rates: [{runs: {event: turn, unit: ann}, at_least: 70%}]

  hamstring_slows_if_it_hits:
    extends: in_the_yard
    seeds: 200
    orders: [{unit: ann, use: hamstring}]
    expect: [{event: strike, target: bo, beat: 2}]
    rates: [{runs: {event: status, unit: bo, status: slowed}, at_least: 60%, at_most: 85%}]
    end: {units: {ann: {fatigue: 90}}}

  pinning_shot_roots_if_it_hits:
    extends: in_the_yard
    seeds: 200
    orders: [{unit: ann, use: pinning_shot}]
    expect: [{event: strike, target: bo, beat: 3}]
    rates: [{runs: {event: status, unit: bo, status: rooted}, at_least: 60%, at_most: 85%}]
    end: {units: {ann: {fatigue: 85}}}

  unlocks_keep_moves_from_a_beginner:
    extends: in_the_yard
    beats: 17
    orders:
      - {unit: cy, use: whirl_attack}
      - {unit: cy, use: feint_and_pivot}
      - {unit: cy, use: stun_spin}
      - {unit: cy, use: bull_charge}
      - {unit: cy, use: tactical_retreat}
      - {unit: cy, use: flanking_maneuver}
      - {unit: cy, use: quick_swap}
      - {unit: cy, use: dimensional_shift}
      - {unit: cy, use: combat_dance}
      - {unit: cy, use: rally}
      - {unit: cy, use: scatter}
      - {unit: cy, use: order_flanking}
      - {unit: cy, use: dread_howl}
      - {unit: cy, use: stone_grip}
      - {unit: cy, use: hamstring}
      - {unit: cy, use: pinning_shot}
      - {unit: cy, use: order_to_square, at: [4, 1]}
    count: [{event: refuse, reason: requirement, times: 17}]

  unlocks_can_ask_for_a_weapon:
    extends: in_the_yard
    orders:
      - {unit: ann, use: tactical_retreat}
      - {unit: di, use: whirl_attack}
    count: [{event: refuse, reason: requirement, times: 2}]
