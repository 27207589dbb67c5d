scenes:
  weathertop_without_the_fire:
    extends: weathertop
    name: Weathertop, with the firewood too wet to light
    units:
      aragorn: {behavior: huddle}

  weathertop_without_the_king:
    extends: weathertop_without_the_fire
    name: Weathertop, with no fire and no Witch-king
    units:
      witch_king: {offstage: true}

  # The straight way from the Witch-king to Frodo is over the hearth.
  weathertop_across_the_fire:
    extends: weathertop
    name: Weathertop, with the fire already lit
    units:
      witch_king: {at: [13, 7]}
      frodo: {at: [13, 11]}
      aragorn: {at: [12, 11]}
    triggers:
      lit:
        when: {beat: 0}
        effects: [{set_terrain: campfire, area: hearth}, {set_state: feared, who: {tag: shuns_fire}}]

tests:
  a_barrow_blade_routs_the_witch_king:
    scene: weathertop_across_the_fire
    expect:
      - {event: state, unit: frodo, state: wounded, source: witch_king}
      - {event: state, unit: witch_king, state: feared, source: frodo}
      - {event: outcome, outcome: escaped}
    count:
      - {event: state, state: wounded, times: 1}
      - {event: state, state: feared, times: 5}
  the_witch_king_goes_around_the_fire:
    scene: weathertop_across_the_fire
    expect: [{event: technique, unit: witch_king, technique: morgul_blade}]
    forbid: [{event: move, to: [13, 9]}]
  the_fire_drives_off_the_riders:
    scene: weathertop
    seeds: 300
    rates: [{runs: {event: state, unit: west_rider, state: feared}, at_least: 55%}]
  weathertop_is_lost_without_the_fire:
    scene: weathertop_without_the_fire
    expect:
      - {event: state, unit: frodo, state: stunned}
      - {event: state, unit: frodo, state: wraith}
      - {event: outcome, outcome: ring_taken}
    forbid: [{event: state, state: feared}]
  any_nazgul_has_the_breath_and_the_blade:
    scene: weathertop_without_the_king
    expect:
      - {event: technique, technique: dread}
      - {event: technique, technique: morgul_blade}
      - {event: outcome, outcome: ring_taken}
