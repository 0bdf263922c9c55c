"""The parts that screens are made of. They draw whole lines, so story text is never read as markup."""
