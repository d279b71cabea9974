"""Results as tables, score files and one HTML page."""
