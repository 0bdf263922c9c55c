"""The findings of a check, their explanations, and their printing."""
