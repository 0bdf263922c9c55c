"""Commanders for either side. They know the towns and the columns, and nothing of the weather to come."""
