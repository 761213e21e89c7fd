"""The classifier, whose memories are learned, and its training."""
