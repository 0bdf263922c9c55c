"""Music and effects. The game imports only `client` and `tunes`; the rest runs in the sound process."""
