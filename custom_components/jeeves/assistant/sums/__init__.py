"""Arithmetic and measures. Nothing here knows a language."""
