"""A student who knows an exercise's solution."""


def solve(cell, solution):
    """Types it, or puts its lines in order (each on one row, as the course has them), and presses Check."""
    if cell.root.get_attribute("data-ordering") is None:
        return cell.run(solution, "check")
    given = "\n".join(cell.root.locator("[data-before] pre").all_text_contents()).splitlines()
    for row in (
        row for row in solution.splitlines() if row.strip()[:1] not in ("", "#") and row not in given
    ):
        unused = cell.root.locator("[data-unused] .line")
        unused.nth(unused.all_text_contents().index(row.strip())).click()
        placed = cell.root.locator("[data-program] .line").last
        steps = (len(row) - len(row.lstrip())) // 4 - int(
            placed.get_attribute("aria-label").rpartition(" ")[2].rstrip("단")
        )
        for _ in range(abs(steps)):
            placed.press("ArrowRight" if steps > 0 else "ArrowLeft")
    return cell.run(action="check")
