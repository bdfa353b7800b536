# docs/contributing.md says how to run these.
if get_option('fuzzers')
  foreach name : ['reader', 'entries', 'dimacs', 'proof']
    executable(
      'fuzz_' + name, name + '_fuzzer.c',
      c_args: '-fsanitize=fuzzer',
      link_args: '-fsanitize=fuzzer',
      dependencies: internal_dep,
    )
  endforeach
endif
