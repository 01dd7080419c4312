"""One folder for each family of questions: its generators, keys, judges and mistakes."""
