"""Getting a table ready for a network, so that what remains between two genes is theirs alone."""

from arac.prepare.genes import most_variable
from arac.prepare.repeats import average_replicates
from arac.prepare.table import Prepared, log_cpm, prepare_table

__all__ = ["prepare_table", "Prepared", "log_cpm", "average_replicates", "most_variable"]
