project(
  'qedoku', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DQED_PROJECT_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla', '-Wundef',
    '-Wwrite-strings', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)
includes = include_directories('.', 'api')

# CaDiCaL has no pkg-config file, and is written in C++.
cadical_prefix = get_option('cadical_prefix')
if cadical_prefix == ''
  cadical_library = cc.find_library('cadical', has_headers: 'ccadical.h')
else
  cadical_library = declare_dependency(
    compile_args: ['-isystem', cadical_prefix / 'include'],
    dependencies: cc.find_library('cadical', dirs: cadical_prefix / 'lib'),
    link_args: '-Wl,-rpath,' + cadical_prefix / 'lib',
  )
endif
cxx_runtime = cc.find_library(host_machine.system() == 'linux' ? 'stdc++' : 'c++')
maths = cc.find_library('m', required: false)
jansson = dependency('jansson')
threads = dependency('threads')
library_dependencies = [cadical_library, cxx_runtime, maths, jansson, dependency('expat'), threads]

# Each folder adds its files, and any parts that need compiler flags of their own.
library_sources = []
library_parts = []
foreach folder : ['core', 'formats', 'encoders', 'decoders', 'solver', 'logic', 'generator', 'api']
  subdir(folder)
endforeach

# The command and the tests link this; only the tests reach past qedoku.h.
internal_library = static_library(
  'qedoku-internal', library_sources,
  include_directories: includes,
  dependencies: library_dependencies,
  link_whole: library_parts,
  gnu_symbol_visibility: 'hidden',
)
internal_dep = declare_dependency(
  include_directories: includes,
  link_with: internal_library,
  dependencies: library_dependencies,
)

subdir('render')
subdir('frontend')

cmocka = dependency('cmocka', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if cmocka.found()
  subdir('tests')
endif
