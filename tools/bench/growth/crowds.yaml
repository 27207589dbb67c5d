# What the growth benchmark adds to the content of 1.0. Each creature stands for one way in which a crowd can be dear.
statuses:
  heartening:
    modifiers:
      - {stat: damage_dealt, times: 1.05, aura: {relation: ally, within: 4}}
      - {stat: move_beats, times: 1.05, aura: {relation: enemy, within: 4}}
  plague:
    beats: 6
    triggers:
      spread:
        on_tick: 1
        repeatable: true
        effects: [{add_status: plague, who: {within: 3, not: {status: plague}}, if: {chance: 30%}}]
  alarmed: {}

creatures:
  standard_bearer: {extends: recruit, statuses: [heartening]}
  plague_bearer: {extends: recruit, statuses: [plague]}
  berserker:
    extends: recruit
    triggers:
      rage: {when: {user: {health: {at_most: 50%}}}, effects: [{add_status: haste}]}
  coward:
    extends: recruit
    triggers:
      outnumbered:
        when: {count: {relation: enemy, within: 3}, at_least: 3}
        repeatable: true
        effects: [{add_status: evasion}]
  mourner:
    extends: recruit
    triggers:
      last_stand: {when: {none: {relation: ally}}, effects: [{add_status: haste}]}
      rouse: {when: {any: {relation: ally, status: alarmed}}, effects: [{add_status: haste}]}
  thorny:
    extends: recruit
    triggers:
      thorns: {on_hit: taken, repeatable: true, effects: [{add_health: -1, who: source}]}
  pikeman:
    extends: recruit
    triggers:
      brace: {on_approach: 2, who: {relation: enemy}, repeatable: true, effects: [{add_health: -1, who: target}]}
  sentry:
    team: party
    triggers:
      pass_it_on: {when: {any: {within: 3, status: alarmed}}, effects: [{add_status: alarmed}]}
  first_sentry: {team: party, statuses: [alarmed]}

scenes:
  field:
    outcomes:
      party_won: {result: victory, when: {none: {team: foes}}}
      foes_won: {result: defeat, when: {none: {team: party}}}
  watched_field:
    extends: field
    triggers:
      rout: {when: {count: {team: foes}, at_most: 3}, effects: [{say: They break.}]}
      alarm: {when: {any: {status: alarmed}}, effects: [{say: To arms.}]}
  camp: {size: [8, 8]}
