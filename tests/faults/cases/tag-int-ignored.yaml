# A `!!int` tag on text that is no number must be an error.
creatures:
  merchant:
    extends: fighter
    data:
      price: !!int "abc"  # error
