"""What is done and what is left, in a lesson and on the course map."""

import pytest
from playwright.sync_api import expect

from tests.page.work_files import code, import_file, work_file
from tests.support import answer, axe_violations


@pytest.mark.parametrize("width", [360, 1280])
def test_a_lesson_shows_what_is_left_as_the_student_works(visit, sample_site, width):
    visitor = visit(sample_site, python=False, viewport={"width": width, "height": 740})
    page = visitor.open("en/02-sandbox/")
    top, end = page.locator("lesson-progress").all()
    expect(top.locator("summary")).to_have_text("0 of 2 done, 2 left")
    expect(top).to_be_in_viewport()
    top.locator("summary").click()
    top.get_by_role("link", name="Quiz 2 (not yet done)").click()
    primes = page.locator("[data-quiz=primes]")
    expect(primes).to_be_in_viewport()
    answer(primes, "Two")
    expect(end.locator("summary")).to_have_text("0 of 2 done, 2 left")
    answer(primes, "Three")
    expect(page.locator("lesson-progress summary")).to_have_text(["1 of 2 done, 1 left"] * 2)
    expect(end.get_by_role("link", name="Quiz 2 (done)")).to_be_visible()
    assert axe_violations(page) == []
    other = visitor.open("ko/02-sandbox/").locator("[data-quiz=share]")
    other.locator("input").fill("37%")
    answer(other)
    expect(top.locator("summary")).to_have_text("✓ 2 of 2 done")
    assert visitor.errors == []


@pytest.mark.parametrize("width", [360, 1280])
def test_the_course_map_lists_the_tasks_of_a_begun_lesson_and_leads_to_each(visit, sample_site, width):
    visitor = visit(sample_site, python=False, viewport={"width": width, "height": 740})
    home = visitor.open("en/")
    import_file(visitor.open("en/work/"), work_file({"demo/standard-error": code(passed="x")}))
    row = home.locator("[data-slug=demo]")
    row.locator("summary").click()
    expect(row.locator("a[data-done]")).to_have_count(1)
    expect(row.locator("a[data-done]")).to_have_attribute("href", f"{visitor.url}en/01-demo/#standard-error")
    expect(home.locator("[data-slug=sandbox] summary")).to_have_count(0)
    assert axe_violations(home) == []
    row.get_by_role("link", name="Quiz 1 (not yet done)").click()
    expect(home.locator("[data-quiz=four-times]")).to_be_in_viewport()


def test_predictions_and_exercises_of_every_size_count(visit, sample_site):
    visitor = visit(sample_site, python=False)
    page = visitor.open("en/01-demo/")
    blocks = page.locator("[data-guess], [data-quiz], [data-exercise]").evaluate_all(
        "all => all.map(({ dataset: d }) => '#' + (d.guess ?? d.quiz ?? d.exercise))"
    )
    links = page.locator("lesson-progress[data-open] li a")
    assert links.evaluate_all("all => all.map((link) => link.hash)") == blocks
    page.locator("[data-guess] [data-action=skip]").last.click()
    expect(links.filter(has_text="(done)")).to_contain_text(["Prediction"])
    expect(visitor.open("en/work/").locator("[data-slug=demo] td.number").first).to_contain_text("0 /")
