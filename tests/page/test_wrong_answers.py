"""A host, or a portal in front of it, answers with something other than what was built."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from sitegen.cache import digest
from sitegen.commands.server import TYPES
from tests.page.test_offline import KEPT, go_offline, save_whole_course, wait_until_kept
from tests.support import Cell, widgets_ready

PORTAL = b"<!doctype html><html><title>Wi-Fi</title><h1>Sign in</h1></html>"
BODIES = {
    "portal": lambda site, file: (PORTAL, "text/html"),
    "fallback": lambda site, file: ((site / "en/index.html").read_bytes(), "text/html"),
    "half": lambda site, file: (file.read_bytes()[: file.stat().st_size // 2], TYPES.get(file.suffix, "")),
}
HOLDS_PORTAL = """async () => {
  const kept = await (await caches.open('course /some/course/')).matchAll();
  return (await Promise.all(kept.map((one) => one.text()))).some((text) => text.includes('<h1>Sign in'));
}"""
SOLVED = "standard_error = lambda s, n: s / n**0.5"


@pytest.fixture
def visit(visit):
    """While `host.spoils` is (pattern, body, status), matching paths get that answer, which may be cached."""

    def visit_spoiling_host(site, **options):
        visitor = visit(site, **options)
        host = visitor.host

        class Handler(host.RequestHandlerClass):
            def do_GET(self):
                path, spoils = self.path.partition("?")[0], host.spoils
                file = host.find(path)
                if not (file and spoils and re.search(spoils[0], path)):
                    return super().do_GET()
                content, kind = BODIES[spoils[1]](site, file)
                self.send_response(spoils[2])
                self.send_header("Content-Type", kind)
                self.send_header("Cache-Control", "max-age=600")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        host.spoils, host.RequestHandlerClass = None, Handler
        return visitor

    return visit_spoiling_host


def controlled(visitor, path):
    visitor.open("en/").wait_for_function("navigator.serviceWorker.controller")
    return visitor.open(path)


def test_every_static_file_is_named_by_its_hash(sample_site):
    files = [file for file in (sample_site / "static").rglob("*") if file.is_file()]
    assert {".js", ".css", ".woff2", ".pack", ".json", ".txt"} <= {file.suffix for file in files}
    for file in files:
        content = re.sub(rb"(-[A-Z0-9]{8})\.[0-9a-f]{16}\.", rb"\1.", file.read_bytes())
        assert digest(content) in file.relative_to(sample_site).as_posix()


@pytest.mark.parametrize(
    "part, body, workers",
    [
        ("/python-", "portal", "allow"),
        ("/core-", "half", "allow"),
        ("/pyodide-asm-", "half", "allow"),
        ("/python-", "half", "block"),
        ("/pyodide-asm-|/worker-", "fallback", "block"),
        (r"\.txt$", "half", "block"),
    ],
)
def test_python_starts_at_the_first_retry(visit, sample_site, part, body, workers):
    visitor = visit(sample_site, python=False, service_workers=workers)
    visitor.host.spoils = part, body, 200
    page = controlled(visitor, "en/02-sandbox/") if workers == "allow" else visitor.open("en/02-sandbox/")
    cell = Cell(page, "one")
    assert "A download failed" in cell.run("open('example.txt').read()", ends="error")
    assert not page.evaluate(HOLDS_PORTAL)
    visitor.host.spoils = None
    cell.press("retry")
    expect(cell.output).to_have_text("'example'", timeout=120_000)


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_an_import_and_a_check_work_at_the_first_retry(visit, sample_site, workers):
    visitor = visit(sample_site, python=False, service_workers=workers)
    page = controlled(visitor, "en/01-demo/") if workers == "allow" else visitor.open("en/01-demo/")
    cell = Cell(page, "standard-error")
    cell.run("1")
    for code, action, part, body, right in (
        ("from arac.data import gbsg2\nlen(gbsg2().time)", "run", "/gbsg2-", "portal", "686"),
        ("import sqlite3\n'imported'", "run", r"\.pack$", "half", "'imported'"),
        (SOLVED, "check", r"\.txt$", "fallback", "Right on all"),
    ):
        visitor.host.spoils = part, body, 200
        assert "A download failed" in cell.run(code, action, ends="error")
        visitor.host.spoils = None
        cell.press("retry")
        assert cell.reaches("done")
        expect(cell.output).to_contain_text(right)


@pytest.mark.parametrize("workers", ["allow", "block"])
@pytest.mark.parametrize("part", [r"/[0-9a-f]+\.json$", "/player-"])
def test_a_widget_works_at_the_first_retry(visit, sample_site, part, workers):
    visitor = visit(sample_site, python=False, service_workers=workers)
    visitor.host.spoils = part, "half", 200
    page = controlled(visitor, "en/01-demo/") if workers == "allow" else visitor.open("en/01-demo/")
    retry = page.locator("chart-widget [data-action=retry]")
    expect(retry).to_be_visible()
    visitor.host.spoils = None
    retry.click()
    expect(page.locator("chart-widget[data-ready]")).to_be_visible()


def test_a_page_whose_own_script_was_wrong_comes_alive(visit, sample_site):
    visitor = visit(sample_site, python=False)
    visitor.host.spoils = "/app-", "half", 200
    page = visitor.open("en/01-demo/")
    visitor.host.spoils = None
    page.close()
    expect(visitor.open("en/01-demo/").locator("chart-widget[data-ready]")).to_be_visible()


def test_a_cache_that_an_earlier_release_filled_with_a_portal_heals(visit, sample_site):
    visitor = visit(sample_site, python=False)
    release = json.loads((sample_site / "release.json").read_bytes())
    addresses = ["en/01-demo/", *(f"static/{name}" for name in release["static"])]
    visitor.open("release.json").evaluate(
        """async ([addresses, portal, id]) => {
          const cache = await caches.open('course /some/course/');
          for (const address of addresses) await cache.put(address, new Response(portal));
          await cache.put('kept', new Response(JSON.stringify({ id, whole: true })));
          await (await caches.open('of the lab')).put('lab/file', new Response('its own'));
        }""",
        [addresses, PORTAL.decode(), release["id"]],
    )
    page = controlled(visitor, "en/01-demo/")
    widgets_ready(page)
    assert "Right on all" in Cell(page, "standard-error").run(SOLVED, "check")
    page.goto(visitor.url + "en/")
    expect(page.locator("offline-saver [role=status]")).to_contain_text("Only part")
    save_whole_course(page)
    assert not page.evaluate(HOLDS_PORTAL)
    assert page.evaluate("caches.match('../lab/file').then((kept) => kept.text())") == "its own"


def test_a_wrong_body_that_an_earlier_service_worker_insists_on_is_passed_by(visit, sample_site, tmp_path):
    site = shutil.copytree(sample_site, tmp_path / "site")
    (site / "sw.js").write_text("""
        onactivate = (event) => event.waitUntil(clients.claim());
        addEventListener("fetch", (event) =>
          /static.[0-9a-f]+.json$/.test(event.request.url) && event.respondWith(new Response("{")));
    """)
    page = controlled(visit(site, python=False), "en/01-demo/")
    expect(page.locator("chart-widget[data-ready]")).to_be_visible()


def test_saving_reports_success_only_when_all_is_right(visit, sample_site):
    visitor = visit(sample_site, python=False)
    page = visitor.open("en/")
    status = page.locator("offline-saver [role=status]")
    for part, body in (
        ("/gbsg2-", "half"),
        ("/font-", "portal"),
        (r"ko/02-sandbox/.*\.ipynb", "half"),
        ("ko/02-sandbox/$", "fallback"),
        ("ko/02-sandbox/$", "half"),
    ):
        visitor.host.spoils = part, body, 200
        page.get_by_role("button", name="Save the whole course").click()
        expect(status).to_contain_text("Saving stopped", timeout=120_000)
    assert not page.evaluate(HOLDS_PORTAL)
    assert visitor.url + "ko/02-sandbox/" not in page.evaluate(KEPT)
    visitor.host.spoils = None
    save_whole_course(page)


def test_only_the_course_or_a_404_beats_a_kept_page(visit, sample_site):
    visitor = visit(sample_site)
    page = visitor.open("en/02-sandbox/")
    wait_until_kept(page)
    wrong = [(body, 200) for body in BODIES] + [
        ("portal", status) for status in (403, 408, 429, 500, 503, 511)
    ]
    for body, status in wrong:
        visitor.host.spoils = "02-sandbox/$", body, status
        page.reload()
        expect(page.locator("h1")).to_have_text("Sandbox")
        expect(page.locator("footer")).to_be_visible()
    visitor.host.spoils = "02-sandbox/$", "portal", 404
    assert page.reload().status == 404
    go_offline(visitor, page)
    visitor.host.spoils = None
    page.reload()
    expect(page.locator("h1")).to_have_text("Sandbox")
