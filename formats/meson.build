library_sources += files(
  'answer.c', 'codingame.c', 'draft.c', 'fpuzzles.c', 'grid.c', 'input.c', 'json.c',
  'json_other.c', 'json_own.c', 'json_write.c', 'line.c', 'lz_string.c', 'patches.c', 'plain.c',
  'reader.c', 'rows.c', 'rule_words.c', 'scan.c', 'symbols.c', 'table.c', 'tokens.c',
  '../api/formats.c',
)
