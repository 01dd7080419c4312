"""Makes what is handed out: stubs, handouts, student kits and autograder zips."""
