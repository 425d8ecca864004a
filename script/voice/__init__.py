"""What runs in the environment of the speech servers."""
