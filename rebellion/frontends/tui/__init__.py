"""The game in a terminal, on Textual. It follows the session and decides nothing."""
