library_sources += files(
  'cnf_file.c', 'diagnose.c', 'dimacs.c', 'formats.c', 'generate.c', 'logic.c', 'options.c',
  'prove.c', 'puzzle.c', 'solve.c', 'verify.c',
)
