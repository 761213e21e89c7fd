"""Pictures made in Python: sketches, graphs and files to take away."""
