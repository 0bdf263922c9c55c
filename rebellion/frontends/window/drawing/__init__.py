"""Paints a frame on pygame surfaces."""
