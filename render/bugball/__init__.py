"""Pictures of Bugball."""
