# What the shipped scenes lack, for the replays: a crowd that is large enough to be indexed, formulas, stacks, reactions
# and turns. It goes with content/.

statuses:
  throng_fever:
    beats: 3
    stacks: 4
    triggers:
      burn: {on_tick: 1, repeatable: true, effects: [{add_health: -1d2 * stacks}]}

techniques:
  throng_poke:
    attack: {height: mid}
    effects:
      - strike
      - {add_status: throng_fever, if: {blow: {under: shoulder}}}
  throng_walk: {effects: [{move: toward, squares: 2}]}

behaviors:
  throng: {steps: [throng_poke, {use: throng_walk, target: {relation: enemy}}]}

creatures:
  throng_left:
    team: party
    body: humanoid
    health: 30
    weapon: longsword
    techniques: [throng_poke, throng_walk]
    behavior: throng
    modifiers:
      - {stat: damage_dealt, times: 0.5 + user.health / user.max_health}
      - {stat: accuracy, times: 1.02, aura: {within: 2}}
    triggers:
      lash_out: {on_approach: reach, who: {relation: enemy}, repeatable: true, effects: [{use: throng_poke}]}
      take_heart: {when: {count: {relation: ally, within: 1}, at_least: 3}, repeatable: true, effects: [{add_health: 1}]}
  throng_right: {extends: throng_left, team: foes}

scenes:
  throng:
    size: [20, 12]
    spare_units: 80
    areas:
      west_half: {from: [0, 0], to: [8, 11]}
      east_half: {from: [11, 0], to: [19, 11]}
    triggers:
      muster:
        on_beat: 1
        effects:
          - {summon: throng_left, count: 40, area: west_half}
          - {summon: throng_right, count: 40, area: east_half}
    outcomes:
      dusk: {result: draw, when: {beat: 10}}
  throng_by_turns: {extends: throng, turns: units}
