tests:
  # Left to its behaviors, the company wins each scene more often than not, and every run ends in an outcome.
  the_willow_can_be_won_or_lost:
    scene: old_man_willow
    seeds: 300
    beats: 60
    expect: [outcome]
    rates:
      - {runs: {event: outcome, result: victory}, at_least: 55%, at_most: 90%}
      - {runs: {event: outcome, result: defeat}, at_least: 10%}
  the_downs_can_be_won_or_lost: {extends: the_willow_can_be_won_or_lost, scene: barrow_downs}
  weathertop_can_be_won_or_lost: {extends: the_willow_can_be_won_or_lost, scene: weathertop}
  moria_can_be_won_or_lost: {extends: the_willow_can_be_won_or_lost, scene: moria}

  # Sam's line in Moria needs the count of both rescues, and the limp needs the wound from Weathertop.
  from_the_old_forest_to_the_east_gate:
    scene: old_man_willow
    journey: true
    seeds: 300
    forbid: [timeout]
    rates:
      - {runs: {event: next_scene, scene: moria}, at_least: 30%}
      - {runs: {event: trigger, trigger: no_rhyme_reaches_here}, at_least: 30%}
      - {runs: {event: status, unit: frodo, status: limp}, at_least: 30%}
      - {runs: {event: remove, unit: gandalf}, at_least: 20%}
