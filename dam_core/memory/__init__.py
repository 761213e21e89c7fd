"""The memory itself: F, recall, a run and its ending, and graded states."""
