"""For pupils who write Python: exercises that check themselves, and tournaments."""
