"""Plants slips in a sound story, and measures how well `check` names them."""
