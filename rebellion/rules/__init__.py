"""The numbers of the game, and the data that story and battle hand to each other."""
