"""What staff read after a run: spreadsheets and self-contained pages."""
