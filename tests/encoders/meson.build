unit_tests += ['encoders/constraints']
