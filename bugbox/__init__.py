"""A Discord bot that plays Beetle and Bugball."""

from pkgutil import extend_path

# Python started in a clone finds this folder first, and must still find the parts that were installed.
__path__ = extend_path(__path__, __name__)
