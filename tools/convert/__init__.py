"""Converters from the public head models' own files to one .npz each."""
