# The three tiers of enemy. A unit takes the first step that it knows and can use, so one behavior serves a swordsman
# and an archer alike. A step's `if` is looked at before any target is sought, so rare steps carry one.

behaviors:
  # Levels 1 to 5: walk up, hit what is in front, and back off when hurt.
  simple:
    steps:
      # With no weapon left, a fighter kicks for as long as it is fit to, and then gives up.
      - &give_up
        use: give_up
        if: {user: {status: disarmed, or: [{status: limping}, {health: {at_most: 40%}}]}}
      # The last one standing has no one to hide behind, and fights on. That is also why every fight ends.
      - &fall_back
        use: withdraw
        target: {within: 5}
        if: {and: [{user: {health: {at_most: 30%}}}, {any: {relation: ally, health: {at_least: 50%}}}]}
      - hew
      - stab
      - shoot
      - &catch_breath {wait: true, if: {user: {fatigue: {at_most: 5%}}}}
      - &kick {use: kick, if: {user: {status: disarmed}}}
      # Only toward a foe who is nearer than any in front, so that no one turns back and forth between two.
      - &face_a_threat
        use: turn
        target: {relation: enemy, within: 8, not: {arc: front}}
        if: {none: {relation: enemy, arc: front, within: distance}}
      - advance

  # Levels 6 to 15: guard, look for gaps in armor, charge, flank and kite.
  trained:
    steps:
      - *give_up
      - *fall_back
      - &kite {use: tactical_retreat, target: {within: 6}, if: {user: {not: {last_used: retreat}}}}
      - &pin
        use: pinning_shot
        target: {within: 10, not: {status: rooted}}
        if: {and: [{user: {reach: 10, fatigue: {at_least: 50%}}}, {chance: 30%}]}
      - &shoot {best: [shoot], if: {user: {reach: 10}}}
      - &take_aim
        use: turn
        target: {relation: enemy, within: 20, not: {arc: front}, in_sight: true}
        if: {and: [{user: {reach: 10}}, {none: {relation: enemy, within: 20, arc: front, in_sight: true}}]}
      - &about_face
        use: about_face
        if: {count: {relation: enemy, within: 5, arc: [deep_flank, backstab]}, at_least: 2}
      - &guard
        guard: [vom_tag, pflug, alber]
        if: {any: {relation: enemy, within: 8, arc: [front, flank], exposes: front, performing: blow}}
      - {use: whirl_attack, if: {count: {relation: enemy, within: 4}, at_least: 2}}
      - {use: hamstring, target: {not: {status: slowed}}, if: {chance: 30%}}
      - &find_a_gap {best: [oberhau, mittelhau, unterhau, stich, stab]}
      - *catch_breath
      - *kick
      - *face_a_threat
      # A foe who is busy with an ally cannot turn in time.
      - &flank_together
        use: flanking_maneuver
        target: {within: 9}
        if: {and: [{none: {relation: enemy, within: 4}}, {any: {relation: ally, within: 5, from: target}}]}
      - &charge {use: bull_charge, target: {within: 11}, if: {none: {relation: enemy, within: 7}}}
      - advance

  # Level 16 and up: all of that, and they work together and set up their blows.
  masterful:
    steps:
      - *give_up
      - *kite
      - *pin
      - *shoot
      - *take_aim

      # Take the place of a wounded ally who is in the thick of it.
      - use: quick_swap
        target: {health: {at_most: 30%}}
        if: {and: [{any: {relation: enemy, within: 6}}, {user: {health: {at_least: 60%}}},
                   {none: {relation: enemy, within: 3}}, {any: {relation: enemy, within: 3, from: target}}]}

      # As the lines meet, a fresh leader sends the others around.
      - use: order_flanking
        target: {within: 9}
        if: {and: [{user: {fatigue: {at_least: 85%}}}, {none: {relation: enemy, within: 4}}]}

      # A leader who is outside a whirl sends the others out of it.
      - use: scatter
        target: {within: 6, not: {status: evasion}}
        if: {and: [{any: {relation: enemy, within: 12, beyond: 4, performing: whirl_attack}},
                   {none: {relation: enemy, within: 2}}]}

      # ---- Hand to hand. A step that needs an enemy near costs next to nothing when there is none. ----

      # One move leads into the next: a charge, a flank, a pivot or a spin is cashed in at once.
      - {best: [oberhau, mittelhau, unterhau, stich], if: {user: {last_used: opening}}}
      - *about_face
      - *guard

      # Surrounded, get out. Failing that, or with a foe behind, hit them all. Against only two, plain blows do more.
      - use: withdraw
        if: {and: [{count: {relation: enemy, within: 3}, at_least: 3}, {user: {not: {last_used: retreat}}}]}
      - {use: whirl_attack, if: {count: {relation: enemy, within: 4}, at_least: 3}}
      - {use: whirl_attack, target: {arc: backstab}, if: {user: {fatigue: {at_least: 50%}}}}

      # Circle a foe who is busy with an ally, until its side is open.
      - use: circle
        target: {arc: front, exposes: front}
        if: {any: {relation: ally, within: 5, arc: front, from: target}}

      # Against a foe who is face to face, make an opening. Against any other, just strike.
      - {use: fehler, target: {exposes: front, last_used: parry}}
      - {use: stun_spin, target: {exposes: front, can_act: true}, if: &now_and_then {chance: 30%}}
      - {use: feint_and_pivot, target: {exposes: front}, if: *now_and_then}
      - *find_a_gap
      - *catch_breath
      - *kick
      - *face_a_threat

      # ---- With no enemy in reach. ----

      # From far off, there is nothing else to weigh.
      - {use: advance, if: {none: {relation: enemy, within: 11}}}

      # A leader gathers the others when they are hurt.
      - {use: rally, target: {health: {at_most: 50%}, not: {status: rallied}},
         if: &clear {none: {relation: enemy, within: 4}}}

      # Close in: on an archer through the air, under fire with a dance, and otherwise by the flank or at a run.
      - {use: dimensional_shift, target: {relation: enemy, reach: {at_least: 10}}, if: *clear}
      - use: combat_dance
        if: {and: [{user: {health: {at_most: 50%}}}, *clear, {any: {relation: enemy, performing: shoot}}]}
      - *flank_together
      - *charge
      - advance

  # These two differ only in `guard` and `best`, to show what those are worth.
  fencing:
    steps: [*give_up, *guard, *find_a_gap, *catch_breath, *kick, *face_a_threat, advance]
  hacking:
    steps: [*give_up, hew, *catch_breath, *kick, *face_a_threat, advance]

  # For a line that must not break: it fights whoever comes, and never takes a step.
  holding:
    steps:
      - *give_up
      - *shoot
      - *take_aim
      - *guard
      - *find_a_gap
      - *catch_breath
      - *kick
      - *face_a_threat

  # For a foe that only a backstab can hurt.
  backstabbing:
    steps:
      - *give_up
      - {best: [oberhau, mittelhau, unterhau, stich], target: &back_turned {exposes: backstab}}
      - {wait: true, if: {user: {fatigue: {at_most: 2%}}}}
      - {use: kick, target: *back_turned, if: {user: {status: disarmed}}}
      - {use: turn, target: {relation: enemy, within: 4, exposes: backstab, not: {arc: front}}}
      - slip_behind
      - *charge
      - advance

  # The warden whirls until it tires. It holds fast whoever it faces, who then cannot get behind it.
  guarding:
    steps:
      - {use: dread_howl, if: {count: {relation: enemy, within: 12, arc: front, not: {status: confused}}, at_least: 3}}
      - {use: stone_grip, target: {not: {status: immobilized}}}
      - {use: whirl_attack, if: {count: {relation: enemy, within: 5}, at_least: 2}}
      - hew
      # Turning is no rest, and a warden that only turned would never strike again.
      - {wait: true, if: {user: {fatigue: {at_most: 10%}}}}
      - *face_a_threat
      - {use: dimensional_shift, target: {relation: enemy}, if: {none: {relation: enemy, within: 5}}}
      - {use: advance, target: {within: 12}}

  wander:
    steps: [stumble]
