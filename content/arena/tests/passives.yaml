# What each passive does. A test's id begins with its passive's.

tests:
  # From behind, 1.4 and 1.3 become 1.2 and 1.15, so a wild tap hits 86% of the time instead of 97.5%.
  situational_awareness_halves_the_edge_of_a_backstab:
    extends: in_the_gallery
    seeds: 300
    orders:
      - {unit: bo, use: wild_tap, target: with_awareness}
      - {unit: ann, use: tap, target: with_awareness}
    always:
      - {every: {event: strike, unit: bo, result: hit}, is: {force: 120}}
      - {every: {event: strike, unit: ann, result: hit}, is: {force: 85}}
    rates: [{every: {event: strike, unit: bo}, is: {result: hit}, at_least: 80%, at_most: 92%}]

  defensive_stance_loses_less_from_the_front:
    extends: in_the_gallery
    orders:
      - {unit: with_stance, use: tap, target: ann}
      - {unit: with_stance, use: tap, target: bo}
    always:
      - {every: {event: strike, target: ann, result: hit}, is: {force: 95}}
      - {every: {event: strike, target: bo}, is: {force: 140}}

  glass_cannon_gains_behind_and_loses_in_front:
    extends: in_the_gallery
    orders:
      - {unit: with_glass_cannon, use: tap, target: ann}
      - {unit: with_glass_cannon, use: tap, target: bo}
    always:
      - {every: {event: strike, target: ann, result: hit}, is: {force: 70}}
      - {every: {event: strike, target: bo}, is: {force: 160}}

  intimidating_presence_weakens_enemies_near_and_in_front:
    extends: in_the_gallery
    orders:
      - {unit: cy, use: tap, target: bo}
      - {unit: ann, use: tap, target: bo}
    count:
      - {event: strike, unit: cy, force: 119, times: 1}
      - {event: strike, unit: ann, force: 140, times: 1}

  tactical_advantage_needs_every_ally_to_start_close:
    extends: in_the_gallery
    expect: [{event: status_end, status: tactical_advantage}]
    end: {units: {di: {statuses: well_placed}, ed: {statuses: well_placed}, with_unmet: {without: well_placed}}}

  battlefield_awareness_gives_orders_about_the_whole_field:
    scene: wide_yard
    beats: 2
    orders:
      - {unit: ann, use: order_to_square, at: [40, 6]}
      - {unit: bo, use: order_to_square, at: [40, 6]}
    expect: [{event: refuse, unit: bo, reason: out_of_range}, {event: move, unit: cy}]

  leaders_aura_delays_only_a_retreat:
    extends: in_the_gallery
    orders:
      - {unit: cy, use: withdraw}
      - {unit: cy, use: advance}
      - {unit: ann, use: withdraw, target: with_awareness}
    count:
      - {event: begin, unit: cy, technique: withdraw, beats: 3, times: 1}
      - {event: begin, unit: cy, technique: advance, beats: 2, times: 1}
      - {event: begin, unit: ann, beats: 2, times: 1}

  ambush_specialist_strikes_one_harder_blow_in_a_pincer:
    extends: in_the_gallery
    orders:
      - &first {unit: with_specialist, use: tap, target: bo}
      - *first
      - {unit: with_unmet, use: tap, target: bo}
    expect: [{event: strike, unit: with_specialist, force: 175}, {event: strike, unit: with_specialist, force: 140}]
    count: [{event: strike, unit: with_unmet, force: 140, times: 1}]

  stone_front_is_hurt_only_by_a_backstab:
    extends: in_the_gallery
    orders:
      - {unit: ann, use: tap, target: with_stone_front}
      - {unit: with_awareness, use: tap, target: with_stone_front}
      - {unit: bo, use: tap, target: with_stone_front}
    end: {units: {with_stone_front: {health: 860}}}
