"""By hand: one update of a network small enough to check on paper."""
