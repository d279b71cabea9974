"""One module a landmark format.

`parse(text)` gives each scan's marks, under "" where the file names no scan. `write` gives text.
"""
