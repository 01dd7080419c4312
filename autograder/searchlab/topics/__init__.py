"""One folder for each family of questions: its cases, drivers, checks, drawings and games."""
