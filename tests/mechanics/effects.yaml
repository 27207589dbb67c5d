# The effects and keys that the other files leave out.
damage_types: {saw: {severs: true}}
bodies:
  tailed: {extends: figure, parts: {tail: {parent: torso, capacity: 5, severable: true}}, allow: unexposed-part}
stances:
  curled: {body: figure, exposures: {torso: 1}, allow: attack-never-hits}
armor:
  plate: {parts: [torso], protection: {cut: 6}, grants: [weighed_down]}
attributes:
  favor: {min: -2, max: 5}
statuses:
  weighed_down: {}
  charged: {stacks: 5, modifiers: [{stat: damage_dealt, add: stacks}]}
  shaken: {beats: 2, renew: add}
techniques:
  don: {effects: [{wear: plate, who: user}]}
  doff: {effects: [{take_off: plate, who: user}]}
  curl_up: {effects: [{set_stance: curled, who: user}]}
  dock: {target: {range: 1, who: {relation: enemy}}, effects: [{wound: tail, by: 20, damage_type: saw}]}
  lame: {target: {range: 1, who: {relation: enemy}}, effects: [{wound: left_leg, by: 15}]}
  pray: {effects: [{set_attribute: favor, to: 9, who: user}]}
  charge: {effects: [{add_status: charged, stacks: 4, who: user}]}
  vent: {effects: [{remove_status: charged, stacks: 3, who: user}]}
  shake: {effects: [{add_status: shaken, who: user}]}
  stab: {extends: mid_cut, modifiers: [{stat: piercing, add: 4}]}
  lance: {attack: {weapon: bow, intercept: true}}
  gamble:
    attack: {}
    effects:
      - one_of:
          - {weight: 0, effects: [{say: never}]}
          - {weight: user.favor, effects: [{say: blessed}]}
          - effects: [{one_of: [{effects: [strike]}, {effects: [strike, strike]}]}]
  conjure: {target: {square: true, range: 9}, effects: [{summon: imp, count: 2}]}
creatures:
  imp: {health: 5}
  hero:
    extends: fighter
    attributes: {favor: 0}
    techniques: {add: [don, doff, curl_up, dock, lame, pray, charge, vent, shake, stab, lance, gamble, conjure]}
  rival: {extends: hero, team: blue, body: tailed, modifiers: [{stat: damage_dealt, add: 1}]}
scenes:
  yard: {extends: pair, units: {ann: {creature: hero}, bo: {creature: rival}}}
  file: {extends: yard, units: {bo: {at: [6, 1]}, cy: {creature: fighter, at: [3, 1]}}}
  cramped: {extends: yard, spare_units: 1}
tests:
  armor_goes_on_and_comes_off_with_what_it_grants:
    scene: yard
    beats: 5
    orders:
      - {unit: bo, use: don}
      - {unit: ann, use: mid_cut, beat: 2}
      - {unit: ann, use: stab}
      - {unit: bo, use: doff, beat: 4}
      - {unit: ann, use: mid_cut, beat: 5}
    expect:
      - {event: status, status: weighed_down}
      - {event: strike, damage: 4}
      - {event: strike, damage: 8}
      - {event: status_end, status: weighed_down}
      - {event: strike, damage: 10}
  a_new_stance_moves_where_blows_land:
    scene: yard
    seeds: 50
    beats: 2
    orders: [{unit: bo, use: curl_up}, {unit: ann, use: swing, beat: 2}]
    always: [{every: strike, is: {part: torso}}]
  a_wound_disables_or_severs:
    scene: yard
    beats: 2
    orders: [{unit: ann, use: lame}, {unit: ann, use: dock}]
    end: {units: {bo: {parts: {left_leg: disabled, right_leg: sound, tail: missing}}}}
  an_attribute_is_set_within_its_bounds:
    {scene: yard, beats: 1, orders: [{unit: ann, use: pray}], end: {units: {ann: {attributes: {favor: 5}}}}}
  stacks_come_and_go_by_the_handful:
    scene: yard
    beats: 5
    orders: [&charge {unit: ann, use: charge}, *charge, &cut {unit: ann, use: mid_cut}, {unit: ann, use: vent}, *cut]
    expect: [{event: strike, damage: 15}, {event: strike, damage: 12}]
  renewing_adds_the_times:
    scene: yard
    beats: 8
    orders: [&shake {unit: ann, use: shake}, *shake]
    expect: [{event: status_end, status: shaken, beat: {at_least: 5}}]
  a_creature_has_modifiers_of_its_own:
    {scene: yard, beats: 1, orders: [{unit: bo, use: mid_cut}], expect: [{event: strike, damage: 11}]}
  a_friend_in_the_way_takes_the_blow:
    {scene: file, beats: 1, orders: [{unit: ann, use: lance, target: bo}], expect: [{event: strike, target: cy}]}
  a_strike_in_a_branch_replaces_the_attacks_own:
    scene: yard
    seeds: 1000
    beats: 1
    orders: [{unit: ann, use: gamble}]
    count: [{event: strike, times: {at_least: 1, at_most: 2}}]
    forbid: [say]
  a_weight_can_be_a_formula:
    scene: yard
    seeds: 2000
    beats: 2
    orders: [{unit: ann, use: pray}, {unit: ann, use: gamble}]
    rates: [{runs: {event: say, text: blessed}, at_least: 80%, at_most: 87%}]
  summoned_units_come_where_the_order_aims:
    scene: yard
    beats: 1
    orders: [{unit: ann, use: conjure, at: [8, 1]}]
    expect: [{event: spawn, creature: imp, at: [8, 1]}]
    count: [{event: spawn, creature: imp, times: 2}]
  only_as_many_come_as_there_are_places:
    scene: cramped
    beats: 1
    orders: [{unit: ann, use: conjure, at: [8, 1]}]
    expect: [no_room]
    count: [{event: spawn, creature: imp, times: 1}]
