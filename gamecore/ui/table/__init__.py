"""What the three games share on screen: the table, the seats, the review and the lab."""
