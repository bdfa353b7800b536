library_sources += files('tally.c')
subdir('search')
