terrain:
  road: {glyph: "."}

creatures:
  guard: {name: Guard, team: town}

scenes:
  gate:
    map: "..."
    units:
      warden: {creature: guard, at: [0, 0], name: The warden}
    triggers:
      challenge:
        when: {beat: {at_least: 1}}
        effects:
          - {say: "Halt! Who goes there?", who: {unit: warden}}
