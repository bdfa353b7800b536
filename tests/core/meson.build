unit_tests += ['core/rules', 'core/sums']
