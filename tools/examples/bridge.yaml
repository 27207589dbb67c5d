# A small scene on top of content/core, for the examples in other languages and for docs/embedding.md.

terrain:
  planks: {glyph: "."}
  water: {glyph: "~", solid: true}

statuses:
  blessed: {beats: 10, modifiers: [{stat: accuracy, times: 1.2}]}

techniques:
  close_in: {beats: 2, effects: [{move: toward, squares: 3}, {turn: toward}]}

behaviors:
  duelist:
    steps:
      - {use: thrust, if: {chance: 50%}}
      - {use: downward_slash}
      - {use: close_in, target: {relation: enemy}}

creatures:
  knight:
    glyph: K
    team: crown
    body: humanoid
    health: 40
    weapon: arming_sword
    armor: [hauberk]
    techniques: [close_in, thrust, downward_slash]
    behavior: duelist
  raider:
    extends: knight
    glyph: r
    team: raiders
    weapon: bearded_axe
    armor: [helm]
    data: {bounty: 12, sprite: raider.png}

scenes:
  bridge:
    map: |
      ~~~~~~~~~~~~
      ............
      ............
      ~~~~~~~~~~~~
    units:
      hero: {creature: knight, at: [0, 1]}
      chief: {creature: raider, at: [11, 2]}
    triggers:
      chief_is_hurt:
        when: {any: {unit: chief, health: {at_most: 90%}}}
        effects: [{signal: horn, value: 3}]
    outcomes:
      held: {result: victory, when: {none: {team: raiders}}}
      overrun: {result: defeat, when: {none: {team: crown}}}
