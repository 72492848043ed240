"""`gamecore site`: the course as static files, with Python in the browser."""
