"""One offline page about a person or a study: its tables, its views, and the page itself."""
