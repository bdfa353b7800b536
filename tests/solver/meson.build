unit_tests += ['solver/agreement']
