"""High Noon on screen."""
