# What CMake's find_package reads. Meson's own module for this would need CMake installed.

foreach name : ['namegenConfig.cmake', 'namegenConfigVersion.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'VERSION': meson.project_version(),
      'LIBDIR': get_option('prefix') / get_option('libdir'),
      'INCLUDEDIR': get_option('prefix') / get_option('includedir'),
      'HAS_LIBM': math_dep.found().to_int(),
      'HAS_LUA': has_lua.to_int(),
      'HAS_ZLIB': zlib_dep.found().to_int(),
    },
    install_dir: get_option('libdir') / 'cmake' / 'namegen',
  )
endforeach
