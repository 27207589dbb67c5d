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
    techniques: [advance, withdraw, turn, hew, kick, stumble]
    behavior: simple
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
    techniques: {add: [bull_charge, flanking_maneuver, whirl_attack, slip_behind]}
    behavior: trained
  shield_bearer:
    extends: veteran
    glyph: b
    armor: {add: [shield, greaves]}
    statuses: [defensive_stance]
    spawn: {preference: cluster}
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
    statuses: [glass_cannon]
    spawn: {preference: alone, role: independent}
  archer:
    extends: veteran
    glyph: a
    health: 40
    weapon: short_bow
    armor: [helm]
    attributes: {kiting_skill: 1}
    techniques: [advance, withdraw, turn, shoot, kick, stumble, tactical_retreat, pinning_shot]
    spawn: {preference: line, distance: 24}

  # ---- The top tier. ----
  champion:
    extends: veteran
    glyph: c
    health: 60
    fatigue: 160
    weapon: longsword
    armor: [hauberk, breastplate, gauntlets, gorget, helm]
    attributes: {level: 16, encounters: 40, dexterity: 40, endurance: 50, coordination_skill: 1}
    techniques: {add: [stun_spin, quick_swap]}
    statuses: [situational_awareness]
    behavior: masterful
  captain:
    extends: champion
    glyph: C
    attributes: {leadership_skill: 1}
    techniques: {add: [rally, scatter, order_flanking]}
    statuses: [leaders_aura, tactical_advantage, ambush_specialist]
    spawn: {role: leader}
  duelist:
    extends: champion
    glyph: d
    weapon: sword_and_buckler
    armor: [hauberk, gauntlets, helm]
    speed: 120
    attributes: {level: 20, dexterity: 60, dance_skill: 1, spatial_magic_skill: 1}
    techniques: {remove: [stun_spin], add: [feint_and_pivot, combat_dance, dimensional_shift]}
    statuses: [glass_cannon]
  marksman:
    extends: archer
    glyph: m
    fatigue: 160
    armor: [hauberk, helm]
    attributes: {level: 16}
    behavior: masterful
    spawn: {role: support, distance: null}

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
