# A step whose `if` asks about the target must be skipped when it has no target.
techniques:
  gloat: {effects: [{say: You are finished.}]}
behaviors:
  unaimed: {steps: [{use: gloat, if: {target: {health: {at_most: 30%}}}}]}
  aimed: {steps: [{use: gloat, target: {relation: enemy}, if: {target: {health: {at_most: 30%}}}}]}
  aimed_at_the_hale: {steps: [{use: gloat, target: {relation: enemy}, if: {target: {health: {at_least: 30%}}}}]}
creatures:
  braggart: {extends: fighter, techniques: [gloat]}
scenes:
  unaimed: {extends: pair, units: {ann: {creature: braggart, behavior: unaimed}}}
  aimed: {extends: unaimed, units: {ann: {behavior: aimed}}}
  aimed_at_the_hale: {extends: unaimed, units: {ann: {behavior: aimed_at_the_hale}}}
tests:
  control_a_target_that_fits: {scene: aimed_at_the_hale, beats: 2, expect: [say]}
  control_a_target_that_does_not: {scene: aimed, beats: 2, forbid: [say]}
  no_target_at_all: {scene: unaimed, beats: 2, forbid: [say]}
