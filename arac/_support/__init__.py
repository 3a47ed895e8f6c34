"""What every topic needs and no lesson shows: checks on input, names, gaps, progress and messages."""
