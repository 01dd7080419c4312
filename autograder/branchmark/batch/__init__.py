"""Work on a whole class: reading an export, running jobs, and remembering their results."""
