"""Names the mistakes of a path search, by what its failed run and a few planted probes prove."""
