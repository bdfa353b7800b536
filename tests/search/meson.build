unit_tests += ['search/classic']
allocation_tests += ['search/general']
transcripts += ['../docs/search.md']
