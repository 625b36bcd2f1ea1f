"""`bugbox doctor`: checking a host's set-up."""
