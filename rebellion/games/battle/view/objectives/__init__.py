"""How each shape of fight is announced, drawn and followed on the panel."""
