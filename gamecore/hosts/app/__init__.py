"""`gamecore app`: the notebooks as pages without code, behind a class's sign-in."""
