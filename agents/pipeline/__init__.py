"""The order of the agents, and the running of them."""
