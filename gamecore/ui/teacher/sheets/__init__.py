"""A4 sheets for a class without screens."""
