# Moves: techniques about where units stand and which way they face.
#
# `beats` and `fatigue` are a move's cost, `target` is its conditions, and `requires` is its unlock. Unlocks read a
# unit's `attributes`, which the game raises as the unit grows: a level, a count of encounters, or 1 for a skill that
# has been learned. Statuses pick moves by tag:
# `movement`, `running`, `retreat`, `turning` and `order`. An `opening` sets up the next blow, and a `blow` is a swing
# that can be guarded against.
#
# A move takes at least 2 beats, or speed could not shorten it.

techniques:
  # ---- Everyone has these three, even with no fatigue left. ----

  advance:
    extends: step_in  # so a thrust that follows has core's driven_thrust pairing
    tags: [movement]
    beats: 2
    fatigue: 5
    target: {who: {relation: enemy}}
    effects: [{move: toward, squares: 2}]

  withdraw:
    extends: step_back
    tags: [movement, retreat]
    beats: 2
    fatigue: 5
    target: {who: {relation: enemy}, range: 39, sight: false}
    effects: [{move: away, squares: 2, lookahead: 0}]

  # Aim it at a unit or a square, or give the order a `facing`.
  turn:
    tags: [turning]
    fatigue: 1
    when_exhausted: true
    effects: [{turn: toward}]

  # Toward those who are behind. It has to wait between uses, or one who is surrounded would do nothing but spin.
  about_face:
    tags: [turning]
    cooldown: 8
    target: {who: {relation: enemy, arc: [deep_flank, backstab]}, range: 5}
    effects: [{turn: toward}]

  # For one who can fight no more.
  give_up:
    name: surrender
    effects: [{say: "I yield!", who: user}, {remove: true, who: user}]

  # ---- Blows that change who faces where. A reach of 3 to 8 is a weapon that can be swung. ----

  whirl_attack:
    tags: [blow]
    attack: {height: {center: 0.6, spread: 0.3}, accuracy: 80%, damage: 1.15}
    arms: {height: mid, extension: 1}
    beats: 3
    fatigue: 25
    requires: {user: {attributes: {level: 6}, reach: {at_least: 3, at_most: 8}}}
    target: {who: {relation: enemy}, range: 5, all: true}
    effects: [strike, {turn: random}]

  # The user ends behind its target and facing the same way, which is at the target's back.
  feint_and_pivot:
    name: Feint and Pivot
    tags: [blow, opening, running]
    attack: {height: mid, accuracy: 95%, damage: 1.2}
    beats: 4
    fatigue: 30
    requires: {user: {attributes: {level: 16, dexterity: 40}, reach: {at_most: 8}}}
    target: {who: {relation: enemy, arc: front}}
    effects:
      - strike
      - {move: behind, distance: 2, squares: 8}
      - {turn: alike}

  stun_spin:
    tags: [blow, opening]
    attack: {height: {center: 0.7, spread: 0.3}, accuracy: 85%, damage: 1.25}
    arms: {height: high, extension: 0.8}
    beats: 3
    fatigue: 25
    requires: {user: {attributes: {level: 16}, reach: {at_least: 3, at_most: 8}}}
    target: {who: {relation: enemy, arc: front}}
    effects:
      - strike
      - {move: away, who: target, squares: 1, if: {hit: true}}
      - {turn: away, who: target, if: {hit: true}}
      - {add_status: stunned, if: {hit: true}}
      - {add_status: disoriented, if: {hit: true}}

  # ---- Learned early. ----

  bull_charge:
    tags: [movement, running, opening]
    beats: 2
    fatigue: 15
    requires: {user: {or: [{attributes: {encounters: 5}}, {attributes: {charge_skill: 1}}]}}
    target: {who: {relation: enemy, beyond: 5}, range: 20}
    effects:
      - {move: toward, squares: 5}
      - {add_status: momentum, who: user}

  # Kiting: back and to the side, ending ready to shoot.
  tactical_retreat:
    tags: [movement, retreat]
    beats: 2
    fatigue: 15
    requires: {user: {attributes: {kiting_skill: 1}, reach: {at_least: 6}}}
    target: {who: {relation: enemy}}
    effects:
      - {move: around, squares: 2}
      - {move: away, squares: 2, lookahead: 0}
      - {turn: toward}

  # ---- Learned later. ----

  flanking_maneuver:
    tags: [movement, running, opening]
    beats: 2
    fatigue: 20
    requires: {user: {attributes: {level: 6, flanking_skill: 1}}}
    target: {who: {relation: enemy, beyond: 1}, range: 20}
    effects:
      - {move: flank, distance: 3, squares: 8}
      - {turn: toward}
      - {add_status: flanking_position, who: user}

  # One angle further around a foe, the way that it has started. The first step is the slow one.
  circle:
    extends: sidestep
    tags: [movement, running]
    angle_change: {direction: either}
    beats: 2
    target: {who: {relation: enemy}, range: 5}
    effects:
      - {turn: toward}
      - {add_status: angle_momentum, who: user}

  quick_swap:
    tags: [movement]
    beats: 2
    fatigue: 10
    requires: {user: {attributes: {coordination_skill: 1}}}
    target: {who: {relation: ally}, range: 4}
    effects: [{swap: target}]

  # ---- For masters. ----

  # Aim it at a square, and give the order a `facing` to arrive with. Aimed at a unit, it ends beside and facing it.
  dimensional_shift:
    tags: [movement]
    beats: 3
    fatigue: 40
    requires: {user: {attributes: {level: 20, spatial_magic_skill: 1}}}
    target: {square: true, range: 8, sight: false}
    effects:
      - {teleport: toward, squares: 8}
      - {turn: toward}

  combat_dance:
    tags: [movement, running]
    beats: 4
    fatigue: 50
    requires: {user: {attributes: {dexterity: 50, endurance: 50, dance_skill: 1}}}
    effects:
      - {move: random, squares: 1}
      - {move: random, squares: 2}
      - {move: random, squares: 1}
      - {add_status: evasion, who: user}

  # ---- A leader's orders. They move allies at no cost to those allies. ----

  rally:
    tags: [order]
    beats: 2
    fatigue: 15
    requires: &leader {user: {attributes: {leadership_skill: 1}}}
    target: &in_earshot {who: {relation: ally, can_act: true}, range: 12, sight: false, all: true}
    effects:
      - {move: toward, who: target, squares: 3}
      - {add_status: rallied}

  scatter:
    tags: [order]
    beats: 2
    fatigue: 15
    requires: *leader
    target: *in_earshot
    effects:
      - {move: away, who: target, squares: 3}
      - {add_status: evasion}

  # A Flanking Maneuver for every ally in earshot who fights hand to hand. They need not know how.
  order_flanking:
    name: Flanking Maneuver, ordered
    tags: [order]
    beats: 2
    fatigue: 25
    requires: {user: {attributes: {leadership_skill: 1, flanking_skill: 1}}}
    target: {who: {relation: enemy}, range: 20}
    effects:
      - {move: flank, who: &fighters {relation: ally, can_act: true, within: 12, reach: {at_most: 8},
                                     not: {status: limping}},
         target: target, distance: 3, squares: 8}
      - {turn: toward, who: *fighters, target: target}
      - {add_status: flanking_position, who: *fighters}

  # Aim it at a square, an area or a unit. Every ally in earshot makes for it.
  order_to_square:
    name: order to a square
    tags: [order]
    beats: 2
    fatigue: 15
    requires: *leader
    target: {square: true, range: 20}
    effects: [{move: toward, who: {relation: ally, can_act: true, within: 12}, target: target, squares: 8}]

  # ---- For the fight with the warden. ----

  slip_behind:
    tags: [movement]
    beats: 2
    fatigue: 5
    target: {who: {relation: enemy}, range: 8}
    effects:
      - {move: behind, distance: 2, squares: 4}
      - {turn: toward}

  dread_howl:
    beats: 2
    fatigue: 40
    requires: &monster {user: {attributes: {level: 25}}}
    target: {who: {relation: enemy, arc: front}, range: 12, all: true}
    effects: [{add_status: confused}]

  stone_grip:
    fatigue: 20
    requires: *monster
    target: {who: {relation: enemy, arc: front}, range: 4}
    effects: [{add_status: immobilized}]

  # All that a confused unit does.
  stumble:
    tags: [movement]
    beats: 2
    effects:
      - {move: random, squares: 1}
      - {turn: random}
