transcripts += [
  'commands/batch.t', 'commands/diagnose.t', 'commands/dimacs.t', 'commands/proof.t',
  'commands/solve.t',
  '../docs/certificates.md', '../docs/diagnosing.md', '../docs/dimacs.md', '../docs/solving.md',
]
threaded += ['commands/batch.t']
