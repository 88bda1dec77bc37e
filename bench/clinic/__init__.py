"""The parts of the benchmarks that are particular to Clinic."""
