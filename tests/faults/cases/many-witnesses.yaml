# Twenty villagers each notice every neighbor who takes fright, and one roar frightens them all. It must play.
states: {calm: {}, afraid: {}}
techniques:
  roar: {target: {who: {relation: enemy}, all: true}, effects: [{set_state: afraid}]}
  growl: {target: {who: {relation: enemy}}, effects: [{set_state: afraid}]}
creatures:
  ogre: {team: red, techniques: [roar, growl]}
  villager:
    team: blue
    state: calm
    attributes: {dread: 0}
    triggers:
      witness: {on_state: afraid, who: {relation: ally}, repeatable: true, effects: [{add_attribute: dread, who: user}]}
formations:
  crowd: {teams: {blue: {zones: [{from: [2, 0], to: [11, 4]}], spacing: 1}}}
scenes:
  market:
    size: [12, 5]
    formation: crowd
    units:
      ogre: {creature: ogre, at: [0, 2]}
      v01: {creature: villager}
      v02: {creature: villager}
      v03: {creature: villager}
      v04: {creature: villager}
      v05: {creature: villager}
      v06: {creature: villager}
      v07: {creature: villager}
      v08: {creature: villager}
      v09: {creature: villager}
      v10: {creature: villager}
      v11: {creature: villager}
      v12: {creature: villager}
      v13: {creature: villager}
      v14: {creature: villager}
      v15: {creature: villager}
      v16: {creature: villager}
      v17: {creature: villager}
      v18: {creature: villager}
      v19: {creature: villager}
      v20: {creature: villager}
tests:
  control_one_takes_fright:
    scene: market
    beats: 1
    orders: [{unit: ogre, use: growl, target: v01}]
    count: [{event: trigger, trigger: witness, times: 19}]
  all_take_fright:
    scene: market
    beats: 1
    orders: [{unit: ogre, use: roar}]
    count: [{event: trigger, trigger: witness, times: 380}]
