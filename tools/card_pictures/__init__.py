"""Composes the pictures of the card game from other pictures: python -m tools.card_pictures"""
