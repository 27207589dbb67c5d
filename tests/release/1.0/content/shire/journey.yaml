# The four stories as one. The count of rescues lets Frodo call Tom on the downs, the blade from the downs saves him on
# Weathertop, and the wound from Weathertop slows him in Moria.
#
#   ricasso run content/shire --scene old_man_willow

tests:
  from_the_old_forest_to_the_east_gate:
    scene: old_man_willow
    journey: true
    expect:
      - {event: next_scene, scene: barrow_downs}
      - {event: next_scene, scene: weathertop}
      - {event: next_scene, scene: moria}
      - {event: status, unit: frodo, status: limp}
      - {event: trigger, trigger: no_rhyme_reaches_here}
      - {event: outcome, outcome: escaped}
    end:
      counters: {rescues: 2}
      units:
        frodo: {state: wounded, statuses: [barrow_blade]}
        sam: {state: alert, statuses: [barrow_blade]}
