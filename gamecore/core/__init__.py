"""What everything else stands on: errors, language, written numbers, dice and checked calls."""
