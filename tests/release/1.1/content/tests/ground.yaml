# Each of these holds however the dice fall.

scenes:
  choice:
    size: [8, 1]
    units:
      dain: {creature: fencer, team: keep, at: [0, 0]}
      grim: {creature: soldier, team: horde, at: [1, 0], armor: [helm, cuirass]}
  parry:
    extends: choice
    units:
      grim: {speed: 150, techniques: [slow_chop]}
  volley:
    size: [5, 5]
    units:
      bowman: {creature: soldier, team: keep, at: [0, 0], behavior: bully}
      hale: {creature: soldier, team: horde, at: [1, 0]}
      frail: {creature: soldier, team: horde, at: [0, 4], health: 20}
  hill:
    extends: marsh
    units:
      hidden: {at: [3, 2]}

techniques:
  slow_chop: {extends: chop, beats: 3}

tests:
  afield: {abstract: true, scene: marsh, seeds: 5, beats: 1}

  a_bog_uses_up_a_move:
    extends: afield
    orders: [{unit: wader, use: walk, at: [9, 0]}]
    end: {units: {wader: {at: [1, 0], attributes: {coins: 1}}}}

  a_route_avoids_embers:
    extends: afield
    orders: [{unit: walker, use: walk, at: [4, 4]}]
    forbid: [{event: move, to: [2, 4]}]
    end: {units: {walker: {at: [4, 4]}}}

  a_fence_is_seen_over_but_covers:
    extends: afield
    orders: [{unit: bowman, use: shoot, target: hidden}]
    expect: [{event: strike, result: blocked, covered: true}]

  a_formula_reads_elevation:
    extends: afield
    scene: hill
    orders: [{unit: bowman, use: shoot, target: hidden}]
    expect: [{event: strike, force: 8}]

  a_technique_is_aimed_at_terrain:
    extends: afield
    scene: drill
    orders: [{unit: ada, use: unbar}]
    expect: [{event: terrain, terrain: open_gate, at: [0, 2]}]
    end: {counters: {alarms: 1}}

  reactions_halt_and_strike:
    extends: afield
    scene: picket
    beats: 2
    orders: [{unit: runner, use: walk, target: pike}, {unit: runner, use: walk, at: [0, 0]}]
    expect: [{event: move, to: [4, 0]}, {event: strike, unit: pike, target: runner}, {event: move, to: [0, 0]}]

  a_unit_has_its_actions_in_one_turn:
    extends: afield
    scene: drill_by_units
    orders: [{unit: ada, use: arm}, {unit: ada, use: chop, target: brock}]
    expect:
      - {event: unit_turn, unit: ada}
      - {event: wield, unit: ada}
      - {event: strike, unit: ada}
      - {event: unit_turn, unit: brock}

  teams_go_in_their_order:
    extends: afield
    scene: drill_by_teams
    expect: [{event: team_turn, team: horde}, {event: team_turn, team: keep}]

  best_finds_the_gap:
    extends: afield
    scene: choice
    expect: [{event: strike, unit: dain, technique: sweep}]

  guard_meets_the_blow:
    extends: afield
    scene: parry
    orders: [{unit: grim, use: slow_chop, target: dain}]
    expect: [{event: begin, unit: dain, technique: roof}]

  prefer_picks_the_target:
    extends: afield
    scene: volley
    expect: [{event: strike, target: frail}]

  a_sortie_ends:
    scene: sortie
    expect: [outcome]
