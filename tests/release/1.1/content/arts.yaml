# Formulas, conditions on blows, costs, stacks, equipment, summons and shapes.

statuses:
  keen: {modifiers: [{stat: damage_dealt, add: 2}]}
  dazed: {beats: 2, can_act: false, renew: longest}
  bleeding: {renew: add, beats: 2}
  poisoned:
    beats: 12
    stacks: 3
    triggers:
      sicken: {on_tick: 3, repeatable: true, effects: [{add_health: -2 * stacks}]}

techniques:
  smite:
    attack: {height: {mid: 1}}
    modifiers: [{stat: damage_dealt, times: "1 + 10% * clamp(user.might - target.might, 0, 5)"}]
  drain:
    attack: {height: {mid: 1}}
    effects: [strike, {add_health: blow.damage / 2, who: user}, {add_status: bleeding, beats: ceil(blow.force / 4)}]
  clout:
    attack: {height: {high: 1}}
    effects: [strike, {add_status: dazed, if: {blow: {under: head, damage: {at_least: 5}}}}]
  shove:
    target: {who: {relation: enemy}, range: 1}
    effects: [{move: away, who: target, squares: 2, if: {value: user.might + 1d4, at_least: target.might + 5}}]
  scorch:
    attack: {weapon: flame, arcs: false, height: {mid: 1}}
    costs: {mana: 2 + user.wisdom}
    cooldown: 6
  envenom:
    target: {who: {relation: enemy}, range: 6}
    effects: [{add_status: poisoned, stacks: 2}]
  antidote:
    effects: [{remove_status: poisoned, stacks: 1, who: user}]
  call_hounds:
    costs: {mana: 1}
    effects: [{summon: hound, count: 2}]
  shift:
    effects: [{become: bear, who: user}]
  strip:
    target: {who: {relation: enemy, wears: cuirass, down: false}, range: 1}
    effects: [disarm, {take_off: cuirass}, {set_stance: kneeling}]
  arm:
    effects: [{wield: brand, who: user}, {wear: helm, who: user}]
  maim:
    target: {who: {relation: enemy}, range: 1}
    effects: [{wound: left_leg, by: 20}]
  finish:
    attack: {height: {mid: 1}, damage: 2}
    target: {who: {relation: enemy, parts: {leg: disabled}, wounds: {leg: {at_least: 20}}}}
  forage:
    effects:
      - one_of:
          - {weight: 3, effects: [{add_attribute: coins, by: 2d6, who: user}]}
          - {weight: 1, effects: [{set_attribute: coins, to: 12, who: user}]}

creatures:
  adept:
    extends: soldier
    attributes: {might: 7, wisdom: 3, mana: 12}
    techniques:
      add: [smite, drain, clout, shove, scorch, envenom, antidote, call_hounds, shift, strip, arm, maim, finish, forage,
            unbar]
  salamander:
    extends: soldier
    modifiers: [{stat: damage_taken, times: 25%, if: {blow: {damage_type: fire}}}]
  avenger:
    extends: soldier
    triggers:
      grudge:
        on_hit: taken
        when: {blow: {technique: blade}}
        after: 9
        effects: [{add_attribute: coins, by: blow.force * 10 + blow.absorbed}]
  hound: {state: standing, health: 12, speed: 90, weapon: flail, techniques: [swing, walk]}
  bear: {extends: soldier, health: 120, size: 2}
