allocation_tests += ['generator/generate', 'generator/transform']
transcripts += ['generator/commands.t', '../docs/generating.md']
