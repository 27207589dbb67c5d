# Grips, techniques and footwork that help or hinder each other. Naming one also names all that extend it.

pairings:
  crouched_polearm:
    fit: forbidden
    grip: polearm_extended
    footwork: full_crouch
    reason: A polearm cannot be held at full reach from so low.

  overextended:
    fit: disadvantaged
    technique: high_guard
    footwork: lunge
    reason: A lunge under a high guard is overextended, and slow to recover from.
    recovery: 1
    fatigue: 2

  driven_thrust:
    fit: synergistic
    technique: thrust
    footwork: [step_in, lunge]
    reason: The advance puts its momentum behind the point.
    accuracy: 1.1
    damage: 1.25
