"""Rebellion: a medieval role-playing game, and the engine that plays and proves its stories."""
