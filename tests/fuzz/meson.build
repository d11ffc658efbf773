# One program holds every target. `run` runs it, and a test in ../core replays the seeds.
executable('fuzzer', 'fuzzer.c', link_args: '-fsanitize=fuzzer', dependencies: fuzz_targets_dep)
