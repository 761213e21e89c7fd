"""Capacity: how many memories fit, and why."""
