unit_tests += ['logic/steps', 'logic/corpus']
allocation_tests += ['logic/interface']
transcripts += ['logic/commands.t', '../docs/techniques.md']

test(
  'logic/whole-corpus',
  executable(
    'logic_whole_corpus', 'corpus_test.c',
    c_args: '-DWHOLE_CORPUS',
    dependencies: support_dep,
    build_by_default: false,
  ),
  suite: 'slow', protocol: 'tap', env: test_env, timeout: 3000,
)
