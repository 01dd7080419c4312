"""A class tournament of Othello agents: who plays whom, the games, and the ratings."""
