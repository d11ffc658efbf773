# A game in C alone. tests/install/run copies first_name.c here, and namegen into subprojects/.
project('game', 'c')

executable(
  'game',
  'first_name.c',
  dependencies: dependency('namegen', fallback: 'namegen'),
  install: true,
)
