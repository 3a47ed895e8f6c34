"""The build runs code that imports `mine` with the course's version of every part."""

from sitegen.reading import blocks as b
from sitegen.reading.folding import imports_mine
from sitegen.reading.mine import Mine
from sitegen.running.plan import Plan


def uses_mine(block: b.Block) -> bool:
    solution = block.solution if isinstance(block, b.Exercise) else None
    return any(isinstance(code, b.Code) and imports_mine(code.source) for code in (block, solution))


def give_mine(plan: Plan, mine: Mine) -> None:
    """Only to the jobs that need it, so that the others stay cached when a solution changes."""
    lesson, for_checks = plan.lesson, imports_mine(plan.lesson.checks.source)
    users = {
        (code, block.id) for code, e in lesson.editions.items() for block in e.blocks if uses_mine(block)
    }
    for (language, name), job in plan.jobs.items():
        if for_checks or (language, name) in users:
            job.request.mine = mine.of_course(plan.course.languages[0], for_build=True)
