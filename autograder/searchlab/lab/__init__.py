"""`check.py --lab`: one page that checks each save, with playgrounds and games."""
