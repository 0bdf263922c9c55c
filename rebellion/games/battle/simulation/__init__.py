"""The fixed-step simulation of a battle."""
