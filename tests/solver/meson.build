unit_tests += ['solver/agreement', 'solver/diagnose']
allocation_tests += ['solver/allocation']
