"""A class's experiments, the codes that carry their results, and the pool of those."""
