"""A battle as the story hands it over: its setup, options, rules and result."""
