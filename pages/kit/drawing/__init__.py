"""Pictures made in Python: sketches, Plotly charts and files to take away."""
