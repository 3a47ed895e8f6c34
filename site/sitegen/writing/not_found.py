"""404.html, which leads from a lesson's old address to its new one."""

from urllib.parse import quote

from sitegen.reading.course import Course
from sitegen.writing.html import render, root_language, strings

NOT_FOUND = "404.html"


def not_found_page(course: Course) -> bytes:
    lessons = [(lesson.slug, quote(lesson.name)) for lesson in course.lessons]
    words = {language: strings(language) for language in course.languages}
    return render(NOT_FOUND, root_language(course), course=course, lessons=lessons, words=words).encode()
