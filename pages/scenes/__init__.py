"""For each page, pure functions from checked settings to what the page shows."""
