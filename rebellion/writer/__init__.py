"""Tools for writers: a starter story, an editor schema, a map and statistics."""
