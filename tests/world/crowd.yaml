# What test_crowds.c adds to invented content: a unit for each thing that a crowd's index has to follow. Most signal
# each time that their condition turns true, so a look that is missed or late shows in the events.
teams: {wild: {neutral: true}}
statuses:
  mark:
    beats: 2
    stacks: 3
    triggers:
      piled: {when: {value: stacks, at_least: 2}, <<: &told {repeatable: true, effects: [{signal: seen}]}}
      giver_near: {when: {source: {within: 2}}, <<: *told}
  bond: {beats: 3, triggers: {giver_hurt: {when: {value: source.health, at_most: 12}, <<: *told}}}
  glare: {modifiers: [{stat: accuracy, times: 0.9, aura: {relation: enemy}}]}
  cheer: {beats: 2, modifiers: [{stat: damage_dealt, add: 1, aura: {relation: [self, ally], within: 3}}]}
  wary: {beats: 2, triggers: {flanked: {when: {count: {relation: enemy, within: 2}, at_least: 2}, <<: *told}}}

techniques:
  close: {effects: [{move: toward, squares: 3}, {add_counter: paces}]}
  brand:
    target: {who: {relation: enemy}, range: 6}
    effects:
      - {add_status: mark, who: {within: 2, from: target}}
      - {one_of: [{effects: [{add_status: bond}]}, {effects: [{add_status: cheer}]}, {effects: [{add_status: wary}]}]}
      - {add_counter: brands, by: 1d5 - 3}
  upset:
    target: {who: {relation: enemy}, range: 8, sight: false}
    effects:
      - one_of:
          - effects: [{add_health: -7, who: {within: 4, from: target}}, {add_health: 20, who: {within: 3}}]
          - effects: [{swap: target}]
          - effects: [{teleport: away, squares: 9}]
          - effects: [{set_terrain: wall}]
          - effects: [{set_team: wild}]
  volley:
    attack: {weapon: bow, intercept: true, damage: 2}
    target: {who: {relation: enemy, beyond: 2}}

behaviors:
  roam:
    steps:
      - {use: brand, if: {chance: 15%}}
      - {use: upset, if: {chance: 10%}}
      - {use: volley, if: {chance: 20%}}
      - {use: t0, target: {within: 5}, if: {chance: 20%}}
      - {use: t1, target: {relation: ally}, if: {chance: 15%}}
      - {use: t2, target: {relation: enemy, health: {at_most: 60%}}, if: {chance: 15%}}
      - {use: t3, target: {relation: neutral}, if: {chance: 10%}}
      - {best: [jab, t4], if: {chance: 2%}}
      - {use: jab, if: {any: {relation: ally, within: 4, from: target}}}
      - {use: close, target: {relation: enemy}}

creatures:
  w0: &watcher {extends: fighter, health: 20, behavior: roam, techniques: {add: [close, brand, upset, volley]}}
  w1: {<<: *watcher, triggers: {a: {when: {user: {health: {at_most: 70%}}}, <<: *told}}}
  w2: {<<: *watcher, triggers: {a: {when: {none: {relation: enemy, within: 2}}, <<: *told}}}
  w3: {<<: *watcher, triggers: {a: {when: {any: {within: 3, performing: jab, arc: front}}, <<: *told}}}
  w4: {<<: *watcher, triggers: {a: {when: {any: {within: 3, last_used: close, in_sight: true}}, <<: *told}}}
  w5: {<<: *watcher, triggers: {a: {when: {count: {status: mark}, at_least: 9}, <<: *told}}}
  w6: {<<: *watcher, triggers: {a: {when: {counter: brands, at_least: 1}, <<: *told}}}
  w7: {<<: *watcher, triggers: {a: {when: {chance: 50%}, <<: *told}}}
  w8: {<<: *watcher, triggers: {a: {when: {user: {near: {terrain: wall, within: 6}}}, <<: *told}}}
  w9: {<<: *watcher, triggers: {a: {when: {any: {within: 3, health: {at_most: 80%}}}, <<: *told}}}
  w10: {<<: *watcher, triggers: {a: {on_hit: taken, who: {relation: ally, within: 3}, <<: *told}}}
  w11: {<<: *watcher, triggers: {a: {on_technique: brand, who: {relation: enemy}, <<: *told}}}
  w12: {<<: *watcher, triggers: {a: {on_depart: reach, <<: *told}}}
  w13: {<<: *watcher, statuses: [glare]}
  w14: {<<: *watcher, size: 3, statuses: [cheer], triggers: {a: {when: {any: {within: 1, status: mark}}, <<: *told}}}
  w15: {<<: *watcher, triggers: {a: {when: {count: {relation: ally, health: {at_most: 80%}}, at_most: 3}, <<: *told}}}
  w16: {<<: *watcher, triggers: {a: {when: {every: {relation: enemy, status: bond}, is: {status: mark}}, <<: *told}}}
  w17: {<<: *watcher, triggers: {a: {when: {any: {status: wary, arc: front}}, <<: *told}}}
  w18: {<<: *watcher, triggers: {a: {when: {count: {relation: neutral}, at_least: 12}, <<: *told}}}
  w19: {<<: *watcher, triggers: {a: {when: {and: [{beat: {at_least: 3}}, {any: {status: mark, arc: front}}]}, <<: *told}}}

scenes:
  crowd:
    counters: {paces: 0, brands: 0}
    areas: {pit: {from: [4, 4], to: [6, 6]}}
    triggers:
      low: {when: {counter: brands, at_most: -1}, <<: *told}
      exact: {when: {counter: brands, at_least: 2, at_most: 2}, <<: *told}
      both: {when: {and: [{counter: brands, at_least: 0}, {counter: paces, at_least: 5}]}, <<: *told}
      wrap: {when: {counter: paces, at_least: 9}, repeatable: true, effects: [{set_counter: paces, to: 0}]}
      ahead: {when: {value: counter.paces - counter.brands, at_least: 4}, <<: *told}
      hurt: {when: {count: {health: {at_most: 70%}}, at_least: 6}, <<: *told}
      occupied: {when: {any: {in: pit, performing: jab}}, <<: *told}
