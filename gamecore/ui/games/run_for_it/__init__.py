"""Run For It on screen."""
