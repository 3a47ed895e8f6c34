"""Runs a widget: all its frames or a trial of them for the build, and one frame at a time for the page."""
