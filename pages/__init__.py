"""The app: a folder for each page, over `shared` and `kit`."""
