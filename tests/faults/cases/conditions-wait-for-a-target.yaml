# Whatever speaks of the target must be asked of each candidate: a negated requirement, a blast's, and a range's bonus.
statuses:
  marked: {}
  hunter: {modifiers: [{stat: range, add: 5, if: {target: {status: marked}}}]}
techniques:
  mark: {target: {who: {relation: enemy}}, requires: {not: {target: {status: marked}}}, effects: [{add_status: marked}]}
  detonate:
    target: {who: {relation: enemy}, all: true}
    requires: {target: {status: marked}}
    effects: [{add_health: -5}]
behaviors:
  marking: {steps: [mark]}
  cutting: {steps: [mid_cut]}
creatures:
  ranger: {extends: fighter, techniques: [mark, detonate, mid_cut], statuses: [hunter]}
scenes:
  wood: {extends: pair, units: {ann: {creature: ranger}, bo: {at: [4, 1]}, cy: {creature: foe, at: [6, 1], statuses: [marked]}}}
  marking: {extends: wood, units: {ann: {behavior: marking}, di: {creature: foe, at: [9, 1]}}}
  cutting: {extends: wood, units: {ann: {behavior: cutting}}}
tests:
  each_is_marked_once:
    scene: marking
    beats: 5
    count: [{event: technique, technique: mark, times: 2}]
    end: {units: {bo: {statuses: marked}, di: {statuses: marked}}}
  only_the_marked_burst:
    scene: wood
    beats: 1
    orders: [{unit: ann, use: detonate}]
    end: {units: {bo: {health: 100}, cy: {health: 95}}}
  the_marked_are_in_reach:
    scene: cutting
    beats: 1
    end: {units: {bo: {health: 100}, cy: {health: 90}}}
