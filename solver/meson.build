library_sources += files(
  'cause.c', 'engine.c', 'enumerate.c', 'sat.c', 'sat_path.c', 'tally.c',
  'diagnose/conflict.c', 'diagnose/diagnosis.c', 'diagnose/entries.c', 'diagnose/probe.c',
  'diagnose/redundant.c', 'diagnose/repairs.c', 'diagnose/several.c',
  'presolve/groups.c', 'presolve/presolve.c', 'presolve/sums.c',
  'proof/certified_formula.c', 'proof/lrat_check.c', 'proof/propagator.c', 'proof/refutation.c',
  'proof/trim.c',
)
subdir('search')
