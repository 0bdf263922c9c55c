"""The tourney: two companies, hired by turns, and ten seconds to a turn."""
