"""What a page cannot do to itself, such as choosing a file, done to WebKit through its WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from scripts.hosting import hosting
from tests.page.test_other_browsers import webkit
from tests.support import PATIENCE_MS

CELL = "[data-cell=files]"


def until(found):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if value := found():
                return value
        time.sleep(0.1)
    raise TimeoutError


class Driver:
    def __init__(self, port, program, arguments):
        self.port, self.session = port, "/session"
        wanted = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation", *arguments]}}
        self.session += "/" + until(lambda: self.post("", capabilities={"alwaysMatch": wanted}))["sessionId"]

    def post(self, path, **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_MS / 1000)) as connection:
            connection.request("POST", self.session + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def script(self, selector, body):
        """`body` has the element as `it`."""
        script = f"const it = document.querySelector(arguments[0]); {body}"
        return self.post("/execute/sync", script=script, args=[selector])

    def send_keys(self, selector, text):
        (element,) = self.post("/element", using="css selector", value=selector).values()
        self.post(f"/element/{element}/value", text=text)

    def run(self):
        self.script(f"{CELL} [data-action=run]", "it.click()")
        until(lambda: self.script(CELL, "return /done|error/.test(it.dataset.state)"))
        return self.script(f"{CELL} [data-output]", "return it.textContent")


@pytest.fixture
def driver(sample_site, tmp_path):
    with hosting({"/c/": sample_site}) as host, hosting({}) as proxy:
        xvfb, _, program, *arguments, url = webkit(f"{host.url}/c/en/02-sandbox/", None, proxy.server_port)
        if not (xvfb and shutil.which("WebKitWebDriver")):
            pytest.skip("WebKit's driver is not installed")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        with subprocess.Popen(
            [xvfb, "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"],
            env=os.environ | {"HOME": str(tmp_path)},
            start_new_session=True,
        ) as process:
            try:
                driver = Driver(port, program, arguments)
                driver.post("/url", url=url)
                yield driver
            finally:
                os.killpg(process.pid, signal.SIGTERM)


def test_a_corrected_file_is_used_and_a_click_places_the_cursor(driver, tmp_path):
    path = tmp_path / "table.txt"

    def shouted(text, date):
        path.write_text(text)
        os.utime(path, (date, date))
        driver.send_keys(f"{CELL} input", str(path))
        until(lambda: driver.script(f"{CELL} [data-withdrawn]", "return !it.hidden"))
        assert "table.txt" in driver.run()
        return driver.script(f"{CELL} a[download]", "return fetch(it.href).then((file) => file.text())")

    assert [shouted("one", 1e9), shouted("two", 1e9), shouted("three", 2e9)] == ["ONE", "TWO", "THREE"]
    path.write_text("changed on disk")
    assert "Choose it again" in driver.run()

    driver.script(
        f"{CELL} [data-code] pre",
        """const { left, top } = it.getBoundingClientRect();
        const onTheBlankLine = { bubbles: true, clientX: left + 300, clientY: top + 65 };
        it.dispatchEvent(new MouseEvent("click", onTheBlankLine))""",
    )
    until(lambda: driver.script(f"{CELL} [role=textbox]", "return it === document.activeElement"))
    driver.script(CELL, "document.execCommand('insertText', false, '@')")
    assert driver.script(f"{CELL} .cm-line:nth-child(3)", "return it.textContent") == "@"
