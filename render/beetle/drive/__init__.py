"""Pictures of the Beetle Drive."""
