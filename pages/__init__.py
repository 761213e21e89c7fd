"""The app: one short file for each page, over `scenes` and `kit`."""
