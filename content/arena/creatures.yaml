# Who fights in the arena. Each tier extends the one below, and adds the moves that its attributes unlock.

# Its vital parts take three times the damage, or the first lucky backstab would end the fight.
bodies:
  stone_giant:
    extends: humanoid
    parts:
      torso: {capacity: 120}
      neck:  {capacity: 45}
      head:  {capacity: 66}
      brain: {capacity: 24}
      heart: {capacity: 24}
      lung:  {capacity: 36}
      liver: {capacity: 45}

creatures:
  # ---- The lowest tier. ----
  recruit:
    glyph: r
    body: humanoid
    health: 40
    fatigue: 120
    weapon: arming_sword
    armor: [helm]
    attributes: {level: 3}
    techniques: [advance, withdraw, turn, hew, kick, stumble, give_up]
    behavior: simple
    triggers:
      lamed:
        when: {user: {or: [{parts: {thigh: &lost [disabled, missing]}}, {parts: {knee: *lost}}, {parts: {shin: *lost}},
                           {parts: {ankle: *lost}}, {parts: {foot: *lost}}]}}
        effects: [{add_status: limping}]

      # With the sword arm gone, the weapon falls. With the other, one that takes two hands gives way to a dagger:
      # a weapon that cannot be held has no reach.
      sword_arm_lost:
        when:
          user: &sword_arm_lost
            or: [{parts: {right_shoulder: *lost}}, {parts: {right_arm: *lost}}, {parts: {right_elbow: *lost}},
                 {parts: {right_forearm: *lost}}, {parts: {right_wrist: *lost}}, {parts: {right_hand: *lost}}]
        effects: [disarm, {add_status: disarmed}]
      off_arm_lost:
        when: {user: {not: [{reach: 2}, {weapon: dagger}, *sword_arm_lost]}}
        effects: [{wield: dagger}]
  spearman:
    extends: recruit
    glyph: s
    weapon: spear
    techniques: {remove: [hew], add: [stab]}
    spawn: {preference: line}

  # ---- The middle tier. ----
  veteran:
    extends: recruit
    glyph: v
    health: 50
    armor: [hauberk, helm]
    attributes: {level: 10, encounters: 12, flanking_skill: 1}
    techniques:
      add: [oberhau, mittelhau, unterhau, stich, vom_tag, pflug, alber, about_face, bull_charge, flanking_maneuver,
            whirl_attack, slip_behind]
    statuses: [ripostes]
    behavior: trained
  shield_bearer:
    extends: veteran
    glyph: b
    armor: {add: [shield, greaves]}
    statuses: {add: [defensive_stance]}
    spawn: {preference: cluster}
  gate_guard:
    extends: shield_bearer
    statuses: {add: [shield_wall]}
    behavior: holding
  raider:
    extends: veteran
    glyph: x
    weapon: bearded_axe
    speed: 110
    techniques: {add: [hamstring]}
    spawn: {role: flanker}
  lone_wolf:
    extends: raider
    glyph: w
    attributes: {encounters: 0, charge_skill: 1}
    statuses: {add: [glass_cannon]}
    spawn: {preference: alone, role: independent}
  archer:
    extends: veteran
    glyph: a
    health: 40
    weapon: short_bow
    armor: [helm]
    attributes: {kiting_skill: 1}
    techniques: [advance, withdraw, turn, shoot, stab, kick, stumble, give_up, tactical_retreat, pinning_shot]
    statuses: []
    spawn: {preference: line, distance: 24}

  # ---- The top tier. ----
  champion:
    extends: veteran
    glyph: c
    health: 60
    fatigue: 160
    weapon: longsword
    armor: [hauberk, breastplate, gauntlets, gorget, helm, greaves]
    attributes: {level: 16, encounters: 40, dexterity: 40, endurance: 50, coordination_skill: 1}
    techniques: {add: [fehler, stun_spin, quick_swap]}
    statuses: {add: [situational_awareness]}
    behavior: masterful
  captain:
    extends: champion
    glyph: C
    attributes: {leadership_skill: 1}
    techniques: {add: [rally, scatter, order_flanking, order_to_square]}
    statuses: [ripostes, leaders_aura, tactical_advantage, battlefield_awareness, ambush_specialist]
    spawn: {role: leader}
  duelist:
    extends: champion
    glyph: d
    weapon: sword_and_buckler
    armor: [hauberk, gauntlets, helm]
    speed: 120
    attributes: {level: 20, dexterity: 60, dance_skill: 1, spatial_magic_skill: 1}
    techniques: {remove: [stun_spin], add: [feint_and_pivot, combat_dance, dimensional_shift, circle]}
    statuses: [ripostes, glass_cannon]
  marksman:
    extends: archer
    glyph: m
    fatigue: 160
    armor: [hauberk, helm]
    attributes: {level: 16}
    behavior: masterful
    # Close enough to a captain for Tactical Advantage.
    spawn: {preference: cluster, distance: 18}

  # ---- The boss. ----
  warden:
    glyph: W
    body: stone_giant
    health: 150
    fatigue: 200
    rest: 10
    speed: 70
    weapon: stone_fists
    armor: [hauberk, helm]
    attributes: {level: 25, spatial_magic_skill: 1}
    techniques: [advance, turn, hew, whirl_attack, dread_howl, stone_grip, dimensional_shift]
    statuses: [stone_front, intimidating_presence]
    behavior: guarding
    triggers:
      enraged:
        when: {user: {health: {at_most: 50%}}}
        effects: [{add_status: haste}]
