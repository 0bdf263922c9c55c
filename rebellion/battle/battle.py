"""A running fight."""

from rebellion.battle.field import Field


class Battle(Field):
    pass
