# Changes to the default rules.

rules:
  # The inside is the defender's weapon side. It is a shorter way to the vitals, and a shorter way back to you.
  angles:
    inside:  {organs: 1.5, counter: 1.2}
    outside: {counter: 0.9}
