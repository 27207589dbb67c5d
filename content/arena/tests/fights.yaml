# Whole fights: that they end, that they are fair, and that each tier uses what it knows.

scenes:
  # The same champions on both sides. Only the behavior differs.
  arena_tiers:
    extends: arena
    units:
      aldith: {creature: champion, team: party}
      bram:   {creature: champion, team: party}
      cerys:  {creature: champion, team: party}
      orrec:  {creature: champion, team: foes, behavior: simple}
      petra:  {creature: champion, team: foes, behavior: simple}
      quill:  {creature: champion, team: foes, behavior: simple}

tests:
  a_mirror_match_is_even_and_uses_every_tactic:
    scene: arena_standard
    seeds: 1000
    rates:
      - &ends {runs: outcome, at_least: 100%}
      - {every: strike, is: {result: blocked}, at_least: 10%}
      - {every: {event: strike, felled: true}, is: {technique: kick}, at_most: 4.9%}
      - {runs: {event: status, status: well_placed}, at_least: 50%}
      - {runs: {event: status, status: limping}, at_least: 25%}
      - {runs: {event: technique, technique: fehler}, at_least: 50%}
      - {runs: {event: technique, technique: circle}, at_least: 50%}
      - {runs: {event: technique, technique: about_face}, at_least: 25%}
      - {runs: {event: outcome, result: victory}, at_least: 45%, at_most: 55%}
      - {runs: {event: outcome, result: defeat}, at_least: 45%, at_most: 55%}
      - {runs: {event: technique, technique: whirl_attack}, at_least: 50%}
      - {runs: {event: technique, technique: tactical_retreat}, at_least: 50%}
      - {runs: {event: technique, technique: flanking_maneuver}, at_least: 50%}
      - {runs: {event: technique, technique: stun_spin}, at_least: 50%}
      - {runs: {event: technique, technique: feint_and_pivot}, at_least: 10%}
      - {runs: {event: technique, technique: order_flanking}, at_least: 10%}
      - {runs: {event: technique, technique: withdraw}, at_least: 5%}
      - {runs: {event: technique, technique: quick_swap}, at_least: 2%}
      - {runs: {event: technique, technique: dimensional_shift}, at_least: 2%}
      - {runs: {event: technique, technique: combat_dance}, at_least: 2%}
      - {runs: {event: technique, technique: rally}, at_least: 2%}
      - {runs: {event: technique, technique: scatter}, at_least: 2%}

  the_top_tier_beats_the_lowest_with_equal_stats:
    scene: arena_tiers
    seeds: 1000
    rates: [*ends, {runs: {event: outcome, result: victory}, at_least: 70%}]

  guards_and_gaps_win_a_mirror_match:
    scene: arena_fencing
    seeds: 1000
    rates: [*ends, {runs: {event: outcome, result: victory}, at_least: 70%}]

  the_pincer_ends:
    scene: arena_pincer
    seeds: 1000
    rates: [*ends, &either_may_win {runs: {event: outcome, result: victory}, at_least: 20%, at_most: 80%}]

  the_melee_ends_and_hurt_recruits_fall_back:
    scene: arena_melee
    seeds: 1000
    rates:
      - *ends
      - *either_may_win
      - {runs: {event: technique, technique: withdraw, unit: [orrec, petra]}, at_least: 10%}

  the_shield_wall_never_leaves_the_gate:
    scene: arena_gatehouse
    seeds: 1000
    forbid: [{event: move, unit: [aldith, bram]}]
    rates: [*ends, *either_may_win]

  the_warden_falls_only_to_backstabs:
    scene: arena_boss
    seeds: 1000
    always: [{every: {event: strike, target: warden, damage: {at_least: 1}}, is: {arc: backstab}}]
    rates:
      - *ends
      - *either_may_win
      - {runs: {event: status, unit: warden, status: haste}, at_least: 25%}
      - {runs: {event: status, status: confused}, at_least: 25%}
      - {runs: {event: status, status: immobilized}, at_least: 25%}

  an_empty_arena_is_a_draw:
    scene: arena
    seeds: 1
    expect: [{event: outcome, outcome: all_fall}]
