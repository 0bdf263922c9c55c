"""The whole game a line at a time, for screen readers, pipes and scripts."""
