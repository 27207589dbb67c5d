# Guards, gaps, feints and wounds, one fighter against another.

creatures:
  pupil: {extends: champion, behavior: null, health: 1000}

scenes:
  salle:
    size: [15, 9]
    units:
      ann: {creature: pupil, team: party, at: [5, 4], facing: east, speed: 110}
      bo:  {creature: pupil, team: foes, at: [8, 4], facing: west, behavior: on_guard}

  salle_with_a_bare_head:
    extends: salle
    units:
      ann: {behavior: fencing}
      bo:  {armor: {remove: [helm, gorget]}, behavior: null}

  salle_with_bare_legs:
    extends: salle
    units:
      ann: {behavior: fencing}
      bo:  {armor: {remove: [hauberk, greaves], add: [shield]}, weapon: arming_sword, behavior: null}

  # Ann has lost a foot, Bo his sword hand and Cy her other one.
  infirmary:
    extends: salle
    units:
      bo: {behavior: masterful, at: [7, 4]}
      cy: {creature: pupil, team: party, at: [1, 1]}
    triggers:
      maimed:
        when: {beat: 0}
        effects:
          - {wound: left_ankle, by: 10, damage_type: cut, who: {unit: ann}}
          - {wound: right_wrist, by: 8, damage_type: cut, who: {unit: bo}}
          - {wound: left_wrist, by: 8, damage_type: cut, who: {unit: cy}}

  last_legs:
    extends: infirmary
    triggers:
      lamed_too: {when: {beat: 0}, effects: [{wound: right_knee, by: 12, who: {unit: bo}}]}

  # Bo's way to Di lies between two shields.
  postern:
    size: [15, 9]
    units:
      ann: {creature: trainee, at: [7, 2], facing: east, statuses: shield_wall}
      cy:  {creature: trainee, at: [7, 6], facing: east, statuses: shield_wall}
      di:  {creature: trainee, at: [0, 4], facing: east}
      bo:  {creature: trainee, at: [10, 4], facing: west, team: foes}

behaviors:
  on_guard: {steps: [{guard: [vom_tag, pflug, alber]}]}

tests:
  in_the_salle: {abstract: true, scene: salle, seeds: 200, beats: 2}

  a_guard_meets_the_blow_that_is_coming:
    extends: in_the_salle
    orders: [{unit: ann, use: unterhau}]
    expect: [{event: technique, unit: bo, technique: alber}]
    rates: [{every: {event: strike, unit: ann}, is: {result: blocked}, at_least: 35%}]

  ripostes_answer_a_block:
    extends: in_the_salle
    orders: [{unit: ann, use: oberhau}]
    rates: [{runs: {event: strike, unit: bo, technique: riposte}, at_least: 35%, at_most: 65%}]

  fehler_draws_the_guard_up_and_cuts_under_it:
    extends: in_the_salle
    orders: [{unit: ann, use: fehler}]
    expect: [{event: technique, unit: bo, technique: vom_tag}, {event: strike, technique: unterhau, beat: 2}]
    forbid: [{event: strike, technique: fehler}]
    rates: [{every: {event: strike, unit: ann}, is: {result: blocked}, at_most: 15%}]

  fehler_goes_through_if_no_guard_comes:
    extends: in_the_salle
    orders: [{unit: ann, use: fehler}, &idle {unit: bo, wait: true}, *idle]
    expect: [{event: strike, technique: fehler}]
    forbid: [{event: strike, technique: unterhau}]
    end: {units: {ann: {fatigue: 154}}}

  a_fencer_cuts_at_a_bare_head:
    {extends: in_the_salle, scene: salle_with_a_bare_head, expect: [{event: strike, technique: oberhau}]}
  a_fencer_cuts_at_bare_legs:
    {extends: in_the_salle, scene: salle_with_bare_legs, expect: [{event: strike, technique: unterhau}]}

  the_lame_limp_and_cannot_kick:
    scene: infirmary
    beats: 1
    orders: [{unit: ann, use: kick}]
    expect: [{event: status, unit: ann, status: limping}, {event: refuse, unit: ann, reason: needs_part}]

  a_lost_hand_leaves_a_kick_or_a_dagger:
    scene: infirmary
    beats: 2
    count:
      - {event: disarm, unit: bo, times: 1}
      - {event: strike, unit: bo, technique: kick, times: 1}
      - {event: wield, unit: cy, weapon: dagger, times: 1}
    forbid: [{event: wield, unit: [ann, bo]}]

  one_who_can_neither_strike_nor_kick_yields:
    scene: last_legs
    beats: 1
    expect: [{event: technique, unit: bo, technique: give_up}]

  shield_wall_stops_a_charge_and_turns_a_point:
    scene: postern
    beats: 3
    orders: [{unit: bo, use: bull_charge, target: di}, {unit: bo, use: tap, target: ann}]
    always: [{every: {event: strike, result: hit}, is: {absorbed: 1}}]
    end: {units: {bo: {at: [9, 4]}}}
