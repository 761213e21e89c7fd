"""Duality: one update of the memory as a feed-forward network."""
