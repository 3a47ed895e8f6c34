"""Plug-ins for the Markdown of Obsidian, VS Code and GitHub that the parser's own do not cover."""
