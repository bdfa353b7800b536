unit_tests += ['formats/classic', 'formats/slips', 'formats/writing']
allocation_tests += ['formats/streams']
transcripts += ['formats/convert.t', 'formats/refusals.t', 'formats/peers.t', '../docs/formats.md']
