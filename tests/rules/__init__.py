"""Rules and taught words."""
