# Each of these holds however the dice fall.

tests:
  drilled: {abstract: true, scene: drill, seeds: 5, beats: 4}

  a_formula_scales_a_blow:
    extends: drilled
    orders: [{unit: ada, use: smite, target: brock}]
    expect: [{event: strike, force: 15, absorbed: 4, damage: 11}]

  effects_read_the_blow:
    extends: drilled
    orders: [{unit: brock, use: thrust, target: ada}, {unit: ada, use: drain, target: brock, beat: 2}]
    expect: [{event: health, unit: ada, amount: 3}, {event: status, unit: brock, status: bleeding, beats: 3}]

  a_condition_asks_where_it_landed:
    extends: drilled
    orders: [{unit: ada, use: clout, target: brock}]
    expect: [{event: strike, part: head}, {event: status, unit: brock, status: dazed}]

  a_delayed_trigger_keeps_its_blow:
    extends: drilled
    beats: 10
    orders: [{unit: ada, use: thrust, target: brock}]
    end: {units: {brock: {attributes: {coins: 104}}}}

  values_are_compared:
    extends: drilled
    orders: [{unit: ada, use: shove, target: brock}]
    end: {units: {brock: {at: [4, 2]}}}

  a_spell_costs_and_cools:
    extends: drilled
    orders: [{unit: ada, use: scorch, target: cinder}, {unit: ada, use: scorch, target: cinder}]
    expect:
      - {event: attribute, unit: ada, attribute: mana, value: 7}
      - {event: strike, target: cinder, damage: 2}
      - {event: refuse, unit: ada, reason: cooling}

  a_cost_that_cannot_be_paid_refuses:
    extends: drilled
    beats: 15
    orders:
      - {unit: ada, use: scorch, target: cinder, beat: 1}
      - {unit: ada, use: scorch, target: cinder, beat: 8}
      - {unit: ada, use: scorch, target: cinder, beat: 15}
    expect: [{event: refuse, unit: ada, reason: cannot_pay}]

  stacks_stop_at_their_most_and_tick:
    extends: drilled
    orders: [{unit: ada, use: envenom, target: brock}, {unit: ada, use: envenom, target: brock}]
    expect: [{event: status, stacks: 2}, {event: status, stacks: 3}, {event: health, unit: brock, amount: -6, beat: 4}]
    end: {units: {brock: {stacks: {poisoned: 3}}}}

  armor_breaks:
    extends: drilled
    orders:
      - {unit: ada, use: thrust, target: brock}
      - {unit: ada, use: thrust, target: brock}
      - {unit: ada, use: thrust, target: brock}
    expect: [{event: strike, absorbed: 2}, {event: break, unit: brock, armor: cuirass}]
    end: {units: {brock: {armor: [], durability: {cuirass: 0}, health: 40}}}

  effects_take_equipment:
    extends: drilled
    orders: [{unit: ada, use: strip}]
    expect: [{event: disarm, weapon: sword}, {event: take_off, armor: cuirass}, {event: stance, stance: kneeling}]
    end: {units: {brock: {weapon: [], stance: kneeling}}}

  a_weapon_grants_a_status:
    extends: drilled
    orders: [{unit: ada, use: arm}, {unit: ada, use: chop, target: brock}]
    expect: [{event: wield, weapon: brand}, {event: wear, armor: helm}, {event: strike, force: 12}]
    end: {units: {ada: {statuses: [keen]}}}

  filters_see_wounds:
    extends: drilled
    orders: [{unit: ada, use: maim}, {unit: ada, use: finish}]
    expect: [{event: wound, unit: brock, part: left_leg, harm: disabled}, {event: strike, target: brock, force: 20}]

  one_of_runs_one_list:
    extends: drilled
    orders: [{unit: ada, use: forage}]
    count: [{event: attribute, attribute: coins, times: 1}]
    end: {units: {ada: {attributes: {coins: {at_least: 2, at_most: 12}}}}}

  summons_fill_the_spare_places:
    extends: drilled
    orders: [{unit: ada, use: call_hounds}, {unit: ada, use: call_hounds}]
    expect: [{event: spawn, creature: hound, source: ada}, {event: no_room, creature: hound, amount: 1}]
    end: {creatures: {hound: 3}}

  a_new_shape_keeps_its_share_of_health:
    extends: drilled
    orders: [{unit: brock, use: thrust, target: ada}, {unit: ada, use: shift, beat: 2}]
    expect: [{event: become, unit: ada, creature: bear}]
    end: {units: {ada: {creature: bear, health: 100, team: keep}}}

  a_shot_strikes_whoever_is_in_the_way:
    extends: drilled
    orders: [{unit: ada, use: shoot, target: cinder}]
    expect: [{event: strike, target: brock}]

  a_neutral_unit_is_no_target:
    extends: drilled
    orders: [{unit: cinder, use: shoot, target: ox}]
    expect: [{event: refuse, reason: wrong_target}]
