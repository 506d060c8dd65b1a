"""The failures that ontogen expects. Each message names the cause and the remedy."""


class OntogenError(Exception):
    """The root of every error that ontogen raises on purpose."""


class InputError(OntogenError):
    """A file, corpus, query or concept name cannot be used."""


class OutputError(OntogenError):
    """A result cannot be written."""


class SettingsError(OntogenError):
    """A setting is unknown or makes no sense."""


class ServiceError(OntogenError):
    """A server, cluster, model or outside program is missing or has failed."""
