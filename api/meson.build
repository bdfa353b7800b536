library_sources += files(
  'cnf_file.c', 'diagnose.c', 'dimacs.c', 'options.c', 'prove.c', 'puzzle.c', 'solve.c', 'verify.c',
)
