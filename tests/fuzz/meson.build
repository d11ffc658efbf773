# Every build has the targets, since fuzz_seeds_test.c replays their seeds.
fuzz_targets = static_library(
  'fuzz-targets',
  files('manifest.c', 'reader.c', 'record.c', 'restore.c', 'targets.c', 'zip.c'),
  has_cli ? files('console.c', 'matcher.c') : [],
  c_args: has_cli ? ['-DHAS_LUA'] : [],
  dependencies: [disk_dep, has_cli ? [namegen_binding_dep, lua_dep] : []],
)
fuzz_targets_dep = declare_dependency(link_with: fuzz_targets, dependencies: namegen_core_dep)

# One program holds every target, and `run` runs it.
if get_option('fuzz')
  executable('fuzzer', 'fuzzer.c', link_args: '-fsanitize=fuzzer', dependencies: fuzz_targets_dep)
endif
