"""Judges work out the answer keys, shrink failures and name mistakes. Students never get them."""
