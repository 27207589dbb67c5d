# A weight that dwarfs the rest is blamed on its own line, and so is one that the rest dwarf.
stances:
  huge:
    extends: upright
    exposures:
      head: {weight: 1e400}  # error: 1e400
  large:
    extends: upright
    exposures:
      torso: 20000000  # error: 20000000
  tiny:
    extends: upright
    exposures:
      head: {weight: 1e-400}  # error: raise it
