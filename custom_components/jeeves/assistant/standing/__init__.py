"""The assistant's side of rules and taught words: making, wording and carrying them out."""
