"""A wheel has the command's own version in place of this."""

__version__ = "0.0.0"
