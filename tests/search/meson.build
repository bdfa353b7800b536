unit_tests += ['search/classic']
allocation_tests += ['search/general']
