"""The immutable story model. Its dataclasses have the shape of the YAML: see `rebellion.rules.yaml_keys`."""
