figure_test = executable(
  'figure', 'figure_test.c',
  dependencies: [render_dep, failing_malloc_dep],
)
test('render/figure', figure_test, suite: 'render', protocol: 'tap', env: test_env)

transcripts += ['render/page.t', '../docs/playing.md']
if has_pictures
  transcripts += ['render/pictures.t', '../docs/printing.md']
  drawing_test = executable(
    'drawing', 'drawing_test.c',
    objects: picture_module.extract_all_objects(recursive: false),
    dependencies: [render_dep, support_dep, picture_dependencies],
  )
  test('render/drawing', drawing_test, suite: 'render', protocol: 'tap', env: test_env)
  test_env.set('QEDOKU_MODULE', picture_module.full_path())
  test_env.set('QEDOKU_MODULE_FROM_BINDIR', module_from_bindir)
else
  transcripts += 'render/no_pictures.t'
endif
