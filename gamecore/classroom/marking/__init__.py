"""Reads a typed answer and marks it."""
