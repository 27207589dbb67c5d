# Where text belongs, a bare word that YAML takes for null may have been meant as text.
terrain:
  water:
    glyph: ~  # warning: "~"
creatures:
  nobody:
    extends: fighter
    name: Null  # warning: "Null"
    glyph: ~  # warning: "~"
    data:
      rank: Guard #2  # warning: '#'
