"""The rules: frozen values and pure functions, with chance passed in."""
