"""Recall: a stored picture is found from a damaged one."""
