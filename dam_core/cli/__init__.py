"""The `dam-explorer` command."""
