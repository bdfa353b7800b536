library_sources += files(
  '../api/logic.c', 'cover.c', 'fish.c', 'intersections.c', 'logic.c', 'rush.c', 'sheet.c',
  'singles.c', 'step.c', 'subsets.c', 'techniques.c', 'text.c', 'touching.c', 'walk.c', 'wings.c',
)
