"""The games on screen: what they share, and a folder for each."""
