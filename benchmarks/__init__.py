"""Speed and memory, as ratios measured in one run. Each `bench_*` module yields its figures."""
