"""The teacher's working folder, and what of it goes to pupils."""
