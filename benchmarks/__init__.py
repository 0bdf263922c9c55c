"""Speed and memory figures. None of this runs in the tests."""
