"""The lecture: a tour of cards, each over a live scene."""
