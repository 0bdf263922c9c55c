"""Explains a writer's mistakes and suggests fixes. The rest of the loader's folders never import it."""
