"""Work on a whole class: reading an export, grading it, and writing the grades."""
