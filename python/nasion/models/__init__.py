"""Statistical models of shape: the built-in face model, and those that users build."""
