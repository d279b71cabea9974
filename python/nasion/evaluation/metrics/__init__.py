"""Error rates and their confidence intervals, from arrays of scores."""
