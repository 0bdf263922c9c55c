"""The story's graph as a web page, as Mermaid and as DOT."""
