"""The language server: `protocol` speaks to the editor, and each other module makes one kind of answer."""
