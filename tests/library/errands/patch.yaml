stances:
  upright: {patch: true, exposures: {head: {weight: 2}}}
creatures:
  guard: {patch: true, health: 3}
