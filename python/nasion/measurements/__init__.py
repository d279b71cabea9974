"""Named measures of a face, its asymmetry, and its change between two scans."""
