"""A game in progress, as both front ends see it: modes, saves, settings, sound and the launching of battles."""
