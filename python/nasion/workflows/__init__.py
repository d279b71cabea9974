"""The work of each batch command: what it reads, what it runs on the runner, and what it writes."""
