# What the modder changes while the fight is on.
techniques:
  burn:
    patch: true
    effects: [{add_health: -10}]
