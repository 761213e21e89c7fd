"""Training live: memories grow out of noise."""
