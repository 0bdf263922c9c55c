"""The rules of a siege, in whole numbers, so that it goes the same way on every machine."""
