"""The methods of Papatheodorou and Rueckert's survey, one a file, to measure others against."""
