"""What the three engines share: the game loop, bulk runs and their results."""
