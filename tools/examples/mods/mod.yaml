# A player's mod. By the alphabet, `burn` and `archmage` would take the ids of `zap` and `troll`.
techniques:
  burn:
    target: {who: {relation: enemy}, range: 5}
    effects: [{add_health: -1}]
  zap:
    patch: true
    effects: [{add_health: -8}, {use: burn, who: user}]
creatures:
  archmage: {extends: wizard, name: Archmage}
scenes:
  bridge:
    patch: true
    units:
      wizard: {creature: archmage}
