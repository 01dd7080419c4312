"""The checks of this assignment. They follow what a search did, and cannot search themselves."""
