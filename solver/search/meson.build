library_sources += files(
  'balance.c', 'board.c', 'cage.c', 'classic.c', 'general.c', 'house.c', 'model.c', 'search.c',
)

# A second build of the 9x9 search, which classic_search_best picks where it can run.
if host_machine.cpu_family() == 'x86_64'
  library_parts += static_library(
    'qedoku-avx2', 'classic.c',
    c_args: ['-DCLASSIC_SEARCH=classic_search_avx2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    include_directories: includes,
    gnu_symbol_visibility: 'hidden',
  )
endif
