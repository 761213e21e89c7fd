"""The update loop, made fast and exact."""
