"""The forms on which gold is spent: the shop and hiring."""
