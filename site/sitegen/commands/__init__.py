"""The command line: `cli` parses it, and each command has a module with a `run(options)`."""
