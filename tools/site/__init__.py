"""Turns the package and the release record into pages and data files."""
