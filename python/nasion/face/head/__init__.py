"""The whole head about a found face: its ears, neck and scalp, and all 38 landmarks."""
