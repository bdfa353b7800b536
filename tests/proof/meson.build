unit_tests += ['proof/frozen_encoding', 'proof/refutation']
