"""Names the mistakes that need no solution to see. It is loaded only once a test fails."""
