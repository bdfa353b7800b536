library_sources += files('board.c', 'general.c', 'model.c', 'search.c', 'sums.c')
