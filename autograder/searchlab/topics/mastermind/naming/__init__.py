"""Names the mistakes that need no solver to see. It is loaded only once a test fails."""
