"""What this topic adds to the `branchmark` command."""
