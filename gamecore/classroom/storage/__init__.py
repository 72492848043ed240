"""Where classes, pupils and their work are kept."""
