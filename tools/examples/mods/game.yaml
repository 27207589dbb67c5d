# What the game ships with, and is compiled against.
techniques:
  zap:
    target: {who: {relation: enemy}, range: 5}
    effects: [{add_health: -5}]
creatures:
  wizard: {name: Wizard, team: party, health: 20, techniques: [zap]}
  troll: {name: Troll, team: foes, health: 60}
scenes:
  bridge:
    size: [8, 3]
    units:
      wizard: {creature: wizard, at: [1, 1]}
      troll: {creature: troll, at: [4, 1]}
