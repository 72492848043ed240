"""Chipsy King on screen."""
