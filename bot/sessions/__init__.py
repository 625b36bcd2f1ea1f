"""The one path that every move takes, from tap to stored state to shown board."""
