"""Whose page this is, and how their work is saved."""
