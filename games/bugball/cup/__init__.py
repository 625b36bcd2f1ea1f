"""The Bugball cup: a knockout."""
