"""A package, so that its browser is closed before any test that needs an event loop of its own."""
