"""Calls code that is written to another interface, such as a textbook's, as if it were ours."""
