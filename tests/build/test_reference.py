"""The reference of a library that has nothing to do with genes."""

import pytest

from sitegen.cache import files_under
from sitegen.reading.course import read_course
from sitegen.writing.reference import reference
from tests.support import write

LIBRARY = {
    "__init__.py": """
        '''Shapes.'''
        from .flat import square
        class ShapeError(Exception):
            '''Not a shape.'''
        __all__ = ["square", "ShapeError"]
    """,
    "flat/__init__.py": """
        '''In the plane.'''
        from shapes.flat.areas import *
        from .._base import Disc as Circle
        __all__ = ["square", "Circle", "PI"]
    """,
    "flat/areas.py": """
        PI = 3.14
        def square(side: float = 1):
            '''Its area.'''
            return side * side
        def unlisted():
            '''Documented, and not in __all__.'''
    """,
    "_base.py": """
        class _Round:
            def __init__(self, radius): ...
            def area(self):
                '''Inherited.'''
        class Disc(_Round):
            '''A circle.'''
    """,
    "solid.py": """
        '''In space.'''
        def cube(side):
            '''Its volume.'''
        def undocumented(): ...
    """,
}


@pytest.fixture
def topics(tmp_path):
    def topics(*codes):
        lessons = {f"0{i}-a{i}/en.md": f"# A\n```python {{#a .run}}\n{c}\n```\n" for i, c in enumerate(codes)}
        course, _ = read_course(write(tmp_path / "lessons", lessons | {"course.yaml": "library: shapes"}))
        write(tmp_path / "library/shapes", LIBRARY)
        return reference(course, files_under(tmp_path / "library"), str(tmp_path))

    return topics


def test_topics_follow_the_lessons_and_entries_follow_all(topics):
    found = topics("from shapes.solid import cube", "shapes.square(2)")
    assert [(topic.title, [entry.anchor for entry in topic.entries]) for topic in found] == [
        ("In space.", ["shapes.solid.cube"]),
        ("In the plane.", ["shapes.square", "shapes.flat.Circle", "shapes.flat.PI"]),
        ("Shapes.", ["shapes.ShapeError"]),
    ]
    assert topics("shapes.square(2)", "shapes.solid.cube(2)")[0].module == "shapes.flat"


def test_an_entry_has_its_own_source_and_what_it_inherits(topics):
    square, circle, pi = topics("shapes.square(2)")[0].entries
    assert (square.call, square.file) == ("(side=1)", "shapes/flat/areas.py")
    assert square.source.striptags().endswith("return side * side")
    assert circle.call == "(radius)" and [(m.name, m.doc) for m in circle.members] == [("area", "Inherited.")]
    assert (pi.call, pi.source.striptags()) == ("", "PI = 3.14")
