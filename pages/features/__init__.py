"""Features against prototypes: how learned memories read a digit."""
