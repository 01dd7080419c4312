"""Games in the terminal, against the student's own code. All the thinking is theirs."""
