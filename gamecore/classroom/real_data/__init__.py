"""Tables of real dice and real flicks: reading them, and what they show."""
