unit_tests += ['solver/agreement', 'solver/diagnose', 'solver/threads']
threaded += ['solver/threads']
allocation_tests += ['solver/allocation']
