# To the amounts of an effect whose `who` is a filter, the target is each unit that the filter picks.
techniques:
  curse:
    effects: [{add_health: -10% * target.max_health - target.might, who: {relation: enemy}}]
scenes:
  crowd:
    extends: pair
    units:
      ann: {techniques: [curse]}
      cy: {creature: foe, health: 200, attributes: {might: 9}, at: [5, 1]}
  plague:
    extends: crowd
    triggers: {halve: {when: {beat: 0}, effects: [{add_health: -target.health / 2, who: {team: blue}}]}}
tests:
  in_a_technique:
    {scene: crowd, beats: 1, orders: [{unit: ann, use: curse}], end: {units: {bo: {health: 90}, cy: {health: 171}}}}
  in_a_trigger_that_no_unit_raises:
    {scene: plague, beats: 1, end: {units: {ann: {health: 100}, bo: {health: 50}, cy: {health: 100}}}}
