techniques:
  change_blades: {effects: [{wield: sword, who: user}]}
scenes:
  winter: {extends: yard, units: {ann: {weapon: frostbrand, techniques: {add: [change_blades]}}}}
tests:
  it_does_more_and_slows:
    scene: winter
    beats: 2
    orders: [{unit: ann, use: slash}, {unit: bo, use: walk, at: [15, 2], beat: 2}]
    end: {units: {bo: {health: 45, at: [4, 2]}}}
  the_magic_goes_with_the_weapon:
    scene: winter
    beats: 2
    orders: [{unit: ann, use: change_blades}, {unit: ann, use: slash}]
    end: {units: {bo: {health: 48, without: chilled}}}
