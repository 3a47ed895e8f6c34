"""An exercise of the course cannot be passed by handing its work to the library."""

from tests.support import Cell

SHORT_CUTS = [
    ("03-correlation", "pearson", "import numpy as np\ndef pearson(x, y): return np.corrcoef(x, y)[0, 1]"),
    (
        "03-correlation",
        "pearson",
        "import arac\ndef pearson(x, y): return arac.correlation_matrix([x, y], [0])[0, 1]",
    ),
    ("07-rank-transform", "rank-rows", "from arac import rank_transform as rank_rows"),
    (
        "10-dpi",
        "prune-triangles",
        "import arac\ndef prune(genes, U, tfs, thr): return arac.aracne(genes, U, tfs, thr=thr).kept",
    ),
    ("16-random-forest", "gini-gain", "from arac.forest import gini_gain"),
]


def test_one_call_of_the_library_is_refused(visit, course_site):
    visitor = visit(course_site)
    for lesson, exercise, code in SHORT_CUTS:
        page = visitor.open(f"en/{lesson}/")
        assert "work that step out yourself" in Cell(page, exercise).run(code, "check"), code
        page.close()
