library_sources += files(
  'adder.c', 'bdd.c', 'cardinality.c', 'combinations.c', 'dimacs.c', 'formula.c', 'groups.c',
  'house_links.c', 'killer.c', 'sink.c', 'sudoku.c', 'suguru.c', 'totalizer.c', 'variable_map.c',
)
