"""The engines for many genes at once. Each gives exactly what its plain form in `arac.mi` gives."""
