"""The figures in docs/: `python run.py benchmarks`."""
