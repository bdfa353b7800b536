library_sources += files(
  'cause.c', 'engine.c', 'enumerate.c', 'sat.c', 'sat_path.c', 'tally.c',
  'presolve/groups.c', 'presolve/presolve.c', 'presolve/sums.c',
)
subdir('search')
