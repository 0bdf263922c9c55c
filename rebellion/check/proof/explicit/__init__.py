"""Methods that list states one by one, for stories on which decision diagrams do badly."""
