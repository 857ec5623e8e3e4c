"""Real servers, links and devices for the tests, the fault run and the benchmark."""
