"""Finding the face, its landmarks, its images and its dense correspondence."""
