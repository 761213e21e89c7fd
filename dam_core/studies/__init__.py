"""Experiments on the model: capacity, duality, landscapes and the evidence for features and prototypes."""
