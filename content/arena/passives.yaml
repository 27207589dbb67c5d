# Passives: statuses that a creature lists, and so starts every scene with. In a modifier's `if`, the user is the
# unit whose number it is, and the target is its opponent.

statuses:
  # Halves what an attacker gains from the side or from behind: a backstab's 1.4 becomes 1.2.
  situational_awareness:
    modifiers:
      - {stat: arc_damage_taken, add: 1, times: 0.5, if: &from_the_side {target: {not: {arc: front}}}}
      - {stat: arc_accuracy_against, add: 1, times: 0.5, if: *from_the_side}

  # Its holder loses less by fighting face to face: 0.95 in place of 0.85.
  defensive_stance:
    modifiers:
      - {stat: arc_damage_dealt, set: 0.95, if: {target: {exposes: front}}}

  glass_cannon:
    modifiers:
      - {stat: arc_damage_dealt, set: 1.6, if: {target: {exposes: backstab}}}
      - {stat: arc_damage_dealt, set: 0.7, if: {target: {exposes: front}}}

  # Enemies who have to look its holder in the face strike more weakly, at anyone.
  intimidating_presence:
    modifiers:
      - {stat: damage_dealt, times: 0.85, aura: {relation: enemy, within: 8, arc: front}}

  # If all its allies start within 5 squares of its holder, they and it aim better for the whole fight. It is
  # timed so that its trigger is not asked about for ever; its creature has it anew in each scene.
  tactical_advantage:
    beats: 1
    triggers:
      close_ranks:
        when: {and: [{beat: {at_most: 0}}, {every: {relation: ally}, is: {within: 5}}]}
        effects: [{add_status: well_placed, who: {relation: [self, ally]}}]

  # Its holder takes in the whole field, and can give an order about any part of it. A game that shows only what is near
  # can ask for this status, and show the whole grid.
  battlefield_awareness:
    modifiers: [{stat: range, set: 100, if: {using: [order_flanking, order_to_square]}}]

  # Its holder answers each blow that it blocks.
  ripostes:
    name: a ready riposte
    triggers:
      answer:
        on_hit: blocked
        repeatable: true
        when: {and: [{source: {within: 5}}, {user: {reach: 3}}]}
        effects: [{turn: toward, who: user, target: source}, {use: riposte, who: user, target: source}]

  # No enemy walks past its holder without being stopped, and a neighbor's shield helps to cover it.
  shield_wall:
    modifiers: [{stat: protection, add: 1, aura: {relation: ally, status: shield_wall, within: 4}}]
    triggers:
      bar_the_way: {on_approach: 2, who: {relation: enemy}, halts: true, repeatable: true}

  # Enemies near its holder take a beat longer to get away.
  leaders_aura:
    name: Leader's Aura
    modifiers:
      - {stat: move_beats, add: 1, aura: {relation: enemy, within: 5}, if: {using: retreat}}

  # Caught in a pincer, its holder strikes a harder first blow. A creature's passives are back for its next scene.
  ambush_specialist:
    until: strike
    modifiers: [{stat: damage_dealt, times: 1.25, if: {user: {status: ambushed}}}]

  # Only a backstab can hurt its holder.
  stone_front:
    modifiers:
      - {stat: damage_taken, times: 0, if: {target: {not: {arc: backstab}}}}
