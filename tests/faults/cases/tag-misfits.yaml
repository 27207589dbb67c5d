# A tag must fit its value, or be one that is known to change nothing.
creatures:
  merchant:
    extends: fighter
    name: !!wow what a day  # error: not supported
    tags: !!map [trader]  # error: a map
    data:
      a: !!float many  # error: a number
      b: !!int 1.5  # error: whole number
      c: !!bool maybe  # error: true or false
      d: !!null nothing  # error: null
      e: !!seq text  # error: a list
      f: !!int 0x10  # error: decimal
      g: !!timestamp 2001-12-14  # warning: ignored
    attributes: !!str {gold: 1}  # error: text
    techniques: !!set {swing: null}  # error: not supported
