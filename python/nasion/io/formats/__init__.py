"""One module a scan format.

`parse(data, companions)` gives the scan in the file's own units, or raises an InputError that says
what is wrong with the file.
"""
