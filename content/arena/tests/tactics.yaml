# What each tier does when put on the spot. Each unit under test has a corner of the field to itself, among dummies.

creatures:
  dummy: {glyph: o, team: foes, health: 1000}

scenes:
  tactics:
    units:
      stalked:    {creature: veteran, team: party, at: [8, 8], facing: east}
      stalker:    {creature: dummy, at: [5, 8]}

      whirler:    {creature: champion, team: party, at: [25, 8], facing: east}
      lurker:     {creature: dummy, at: [22, 8]}

      surrounded: {creature: champion, team: party, at: [42, 8], facing: west}
      first:      {creature: dummy, at: [40, 8]}
      second:     {creature: dummy, at: [41, 6]}
      third:      {creature: dummy, at: [41, 10]}

      kiter:      {creature: archer, team: party, at: [8, 25], facing: east}
      chaser:     {creature: dummy, at: [12, 25]}

      charger:    {creature: champion, team: party, at: [25, 25], facing: east}
      mark:       {creature: dummy, at: [34, 25], facing: west}

      hunted:     {creature: veteran, team: party, at: [42, 25], facing: east}
      bait:       {creature: dummy, at: [44, 25]}
      hunter:     {creature: dummy, at: [39, 25]}
      hound:      {creature: dummy, at: [39, 28]}

      # The wounded one fronts a dummy, with a champion behind it and a veteran off to the side.
      wounded:    {creature: dummy, team: party, at: [8, 42]}
      reliever:   {creature: champion, team: party, at: [5, 42], facing: east}
      flanker:    {creature: veteran, team: party, at: [10, 49], facing: north}
      busy:       {creature: dummy, at: [10, 42], facing: west}

      shaken:     {creature: recruit, team: party, at: [42, 42], facing: west}
      bully:      {creature: dummy, at: [40, 42]}
    triggers:
      first_blood:
        when: {beat: 0}
        effects: [{add_health: -800, who: {unit: wounded}}, {add_health: -30, who: {unit: shaken}}]

tests:
  on_the_spot: {abstract: true, scene: tactics, beats: 4}

  the_lowest_tier_withdraws_when_hurt:
    extends: on_the_spot
    expect: [{event: begin, unit: shaken, technique: withdraw, beat: 1}]

  the_middle_tier_turns_on_a_threat_behind:
    extends: on_the_spot
    expect: [{event: turn, unit: stalked, facing: west, beat: 1}, {event: strike, unit: stalked, target: stalker}]

  the_middle_tier_turns_once_when_several_are_behind:
    extends: on_the_spot
    expect: [{event: technique, unit: hunted, technique: about_face, beat: 1}]
    count: [{event: technique, unit: hunted, technique: [about_face, turn], times: 1}]

  the_middle_tier_kites:
    extends: on_the_spot
    expect:
      - {event: technique, unit: kiter, technique: tactical_retreat}
      - {event: begin, unit: kiter, technique: [shoot, pinning_shot], target: chaser}

  the_middle_tier_flanks_a_foe_who_is_busy_with_an_ally:
    extends: on_the_spot
    expect: [{event: strike, unit: flanker, target: busy, arc: flank}]

  the_top_tier_whirls_at_a_threat_behind:
    extends: on_the_spot
    expect: [{event: strike, unit: whirler, technique: whirl_attack, target: lurker}]

  the_top_tier_retreats_when_surrounded:
    extends: on_the_spot
    expect: [{event: begin, unit: surrounded, technique: withdraw, beat: 1}]

  the_top_tier_chains_a_charge_into_a_blow:
    extends: on_the_spot
    expect:
      - {event: status, unit: charger, status: momentum}
      - {event: strike, unit: charger, target: mark}
      - {event: status_end, unit: charger, status: momentum}

  the_top_tier_swaps_out_the_wounded:
    extends: on_the_spot
    end: {units: {reliever: {at: [8, 42]}, wounded: {at: [5, 42]}}}
