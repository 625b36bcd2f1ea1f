"""Pictures of Beetle."""
