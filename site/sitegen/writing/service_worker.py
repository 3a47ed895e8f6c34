"""sw.js: the bundled service worker, with what it must know of the course."""

import json
from pathlib import Path

from sitegen.reading.course import Course
from sitegen.writing.html import render, root_language, strings


def service_worker(course: Course, bundle: Path) -> bytes:
    """Adds `COURSE` of web/offline/sw.ts."""
    words = {language: strings(language) for language in course.languages}
    known = {
        "languages": course.languages,
        "notSaved": render("not-saved.html", root_language(course), words=words),
    }
    return (bundle / "sw.js").read_bytes() + f"const COURSE = {json.dumps(known)};\n".encode()
