"""The one error of publishing."""


class PublishError(Exception):
    """Its text is a sentence or two for the writer."""
