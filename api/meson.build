library_sources += files('options.c', 'puzzle.c', 'solve.c')
