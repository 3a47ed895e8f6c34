"""What every topic needs and no lesson shows: input checks, names, missing values, progress, messages."""
