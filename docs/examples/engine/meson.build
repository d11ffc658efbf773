# A project of its own. It finds an installed namegen, or one in subprojects/.
project('engine', 'c', default_options: ['c_std=c11'])

executable(
  'engine',
  'engine.c',
  dependencies: [
    dependency('namegen-lua', static: true, fallback: 'namegen'),
    dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: '>=5.4'),
  ],
)
