# A formula in each sort of bound, since each is packed in its own way.
techniques:
  survey:
    effects:
      - {signal: within, if: {any: {unit: bo, within: user.might + 1}}}
      - {signal: beyond, if: {any: {relation: enemy, beyond: user.might}}}
      - {signal: near, if: {user: {near: {terrain: wall, within: user.might - 1}}}}
      - {signal: share, if: {user: {health: {at_least: user.might / 3}}}}
      - {signal: weaker, if: {any: {attributes: {might: {at_most: user.might - 1}}}}}
      - {signal: count, if: {count: {}, at_least: user.might - 1, at_most: counter.kills}}
      - {signal: counter, if: {counter: kills, at_most: 2 * beat}}
      - {signal: sure, if: {chance: user.might / 3}}
      - {signal: never, if: {chance: user.might - 3}}
      - {signal: never, if: {any: {unit: bo, within: user.might}}}
      - {signal: never, if: {any: {beyond: user.might + 1}}}
      - {signal: never, if: {user: {near: {terrain: wall, within: user.might - 2}}}}
      - {signal: never, if: {user: {health: {at_most: user.might / 4}}}}
      - {signal: never, if: {count: {}, at_least: user.might}}
      - {signal: never, if: {beat: counter.kills}}
  gamble:
    effects: [{signal: three, if: {value: 1d6, at_least: 3, at_most: 3}}]
  bully:
    target: {who: {relation: enemy}}
    requires: {value: user.might - target.might, at_least: distance / 2}
    effects: [{signal: bullied}]
  halves: {attack: {weapon: bow}, modifiers: [{stat: damage_dealt, add: 7 / 2}]}
behaviors:
  wary: {steps: [{use: bully, if: {count: {relation: enemy, within: user.might + 1}, at_least: beat}}]}
creatures:
  scout: {extends: fighter, attributes: {might: 3}, techniques: [survey, gamble, bully, halves]}
  giant: {extends: foe, attributes: {might: 9}}
scenes:
  yard:
    map: |
      #.......
      ........
    counters: {kills: 2}
    units:
      ann: {creature: scout, at: [2, 0]}
      bo: {creature: foe, at: [6, 0]}
  crowded: {extends: yard, units: {ann: {behavior: wary}, cy: {creature: giant, at: [3, 0]}}}
tests:
  a_constant_is_rounded_like_any_formula:
    {scene: yard, beats: 1, orders: [{unit: ann, use: halves}], expect: [{event: strike, damage: 14}]}
  each_bound_is_worked_out:
    scene: yard
    beats: 1
    orders: [{unit: ann, use: survey}]
    count: [{event: signal, signal: [within, beyond, near, share, weaker, count, counter, sure], times: 8}]
    forbid: [{event: signal, signal: never}]
  two_bounds_see_one_roll:
    scene: yard
    seeds: 3000
    beats: 1
    orders: [{unit: ann, use: gamble}]
    rates: [{runs: {event: signal, signal: three}, at_least: 14%, at_most: 19.5%}]
  a_requirement_is_asked_of_each_candidate:
    scene: crowded
    beats: 3
    count: [{event: technique, technique: bully, target: bo, times: 2}]
    forbid: [{event: technique, target: cy}]
