# What `best` weighs beyond one plain blow, and turns with slow techniques, stuns and cooldowns.
armor:
  plate: {parts: [head, torso, leg], protection: {cut: 8}}
statuses:
  stunned: {beats: 1, can_act: false}
techniques:
  heavy_cut: {extends: mid_cut, beats: 3, modifiers: [{stat: damage_dealt, times: 2}]}
  two_cuts: {extends: mid_cut, effects: [strike, strike]}
  hex: {target: {who: {relation: enemy}, range: 3}, effects: [{add_health: -11}]}
  blast: {target: {who: {within: 2, not: {relation: self}}, range: 2, all: true}, effects: [{add_health: -30}]}
  daze: {target: {who: {relation: enemy}, range: 1}, cooldown: 9, effects: [{add_status: stunned}]}
behaviors:
  by_time: {steps: [{best: [heavy_cut, mid_cut]}]}
  by_count: {steps: [{best: [mid_cut, two_cuts]}]}
  by_any_harm: {steps: [{best: [mid_cut, hex]}]}
  sparing: {steps: [{best: [blast, mid_cut]}]}
  slow: {steps: [heavy_cut]}
  dirty: {steps: [daze, mid_cut]}
  plain: {steps: [mid_cut]}
creatures:
  master: {extends: fighter, techniques: {add: [heavy_cut, two_cuts, hex, blast, daze]}}
scenes:
  bout: {size: [6, 3], units: {ann: {creature: master, at: [1, 1], behavior: by_time}, bo: {creature: foe, at: [2, 1]}}}
  twice: {extends: bout, units: {ann: {behavior: by_count}}}
  cursed: {extends: bout, units: {ann: {behavior: by_any_harm}}}
  alone: {extends: bout, units: {ann: {behavior: sparing}}}
  among_friends: {extends: alone, units: {cy: {creature: fighter, at: [0, 1]}}}
  two_foes: {extends: bout, units: {bo: {armor: [plate]}, cy: {creature: foe, at: [0, 1]}}}
  slow_turns: {extends: bout, turns: units, units: {ann: {behavior: slow, actions: 2}}}
  dirty_turns:
    extends: bout
    turns: units
    units: {ann: {behavior: dirty, actions: 2, speed: 110}, bo: {behavior: plain}}
tests:
  time_counts: {scene: bout, beats: 1, expect: [{event: begin, technique: mid_cut}]}
  every_blow_counts: {scene: twice, beats: 1, expect: [{event: begin, technique: two_cuts}]}
  so_does_harm_that_is_no_blow: {scene: cursed, beats: 1, expect: [{event: begin, technique: hex}]}
  a_blast_is_best_alone: {scene: alone, beats: 1, expect: [{event: begin, technique: blast}]}
  but_not_among_friends: {scene: among_friends, beats: 1, expect: [{event: begin, technique: mid_cut}]}
  the_softer_target_is_chosen: {scene: two_foes, beats: 1, expect: [{event: strike, target: cy}]}
  a_wind_up_lasts_rounds_and_takes_one_action_to_finish:
    scene: slow_turns
    beats: 3
    expect: [{event: begin, beat: 1}, {event: strike, beat: 3}, {event: begin, beat: 3}]
    forbid: [{event: strike, beat: 1}, {event: strike, beat: 2}]
  a_stun_costs_turns_and_a_cooldown_holds_within_one:
    scene: dirty_turns
    beats: 3
    expect: [{event: technique, technique: daze, beat: 1}, {event: strike, unit: ann, beat: 1}, {event: strike, unit: bo}]
    forbid: [{event: strike, unit: bo, beat: 1}, {event: strike, unit: bo, beat: 2}]
