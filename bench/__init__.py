"""The benchmarks. `./build.sh bench` runs them; docs/ has the current figures."""
