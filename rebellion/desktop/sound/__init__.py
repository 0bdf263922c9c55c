"""Plays music and effects. The game imports only `client`; the rest runs in the sound process."""
