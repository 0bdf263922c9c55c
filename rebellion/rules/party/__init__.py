"""What a writer says of the hero's side: weapons, talents and companions."""
