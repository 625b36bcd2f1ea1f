"""Turning commands and taps into requests to the session service, and answering them."""
