# Each of these maps has a row that YAML takes for a comment, or has its rows joined. The note is on the marked line.
terrain:
  air: {glyph: " "}
scenes:
  first_row_too_deep:
    map: |  # warning: comment
       #####
      #...#
      #####
  flush_left_after_a_gap:
    map: |  # warning: comment
      #####
      #...#

#####
  no_bar:
    map:
      #####
      .....  # warning: comment
      #####
  folded:
    map: >  # warning: joins
      #####
      #...#
