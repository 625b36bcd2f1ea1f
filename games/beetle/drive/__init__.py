"""The Beetle Drive: a whole room rolls at once."""
