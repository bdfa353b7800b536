allocation_tests += ['generator/generate', 'generator/transform']
