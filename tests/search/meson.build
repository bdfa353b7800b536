allocation_tests += ['search/general']
