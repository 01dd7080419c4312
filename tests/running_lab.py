"""`python check.py --lab` in an unzipped kit, and its page in a browser."""

import http.client
import json
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from browser import Visit
from support import unpack_kit

PATIENCE = 60
HALF_SCREEN, FULL_SCREEN = {"width": 720, "height": 800}, {"width": 1440, "height": 800}


class Lab:
    def __init__(self, assignment, kit, process):
        self.assignment, self.kit, self.process = assignment, kit, process
        self.solution = kit / assignment.filename
        line = process.stdout.readline()
        assert line.startswith("The lab is at "), line + process.stderr.read()
        self.address = line.split()[-1]
        self.host, self.root = urlsplit(self.address)[1:3]

    def fetch(self, path, body=None, **headers):
        """The response, with its `text`. A path that starts with / is sent without the token."""
        connection = http.client.HTTPConnection(self.host, timeout=PATIENCE)
        path = path if path.startswith("/") else self.root + path
        connection.request("POST" if body is not None else "GET", path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        connection.close()
        return response

    def get(self, path):
        return json.loads(self.fetch(path).text)

    def act(self, title, request, tab="playground"):
        activities = self.get("assignment")["activities"]
        [found] = [each for each in activities if (each["tab"], each["title"]) == (tab, title)]
        body = json.dumps({"activity": found["id"], "seat": "first", "request": request})
        return json.loads(self.fetch("act", body).text)

    def wait(self, is_ready):
        state, deadline = {"revision": 0}, time.monotonic() + PATIENCE
        while not is_ready(state := self.get(f"results?after={state['revision']}")):
            assert time.monotonic() < deadline, state
        return state

    def settled(self):
        return self.wait(lambda state: not state["checking"])

    def write(self, text):
        """Saves the student's file, and returns once the lab has noticed."""
        before = self.get("results?after=0")["save"]
        if text != self.solution.read_text(encoding="utf-8"):
            draft = self.solution.with_suffix(".draft")
            draft.write_text(text, encoding="utf-8")
            draft.replace(self.solution)
            self.wait(lambda state: state["save"] > before)

    def solve(self, change=""):
        """Saves the reference, with `change` after it."""
        reference = self.assignment.reference.read_text(encoding="utf-8")
        self.write(f"{reference}\n\n{textwrap.dedent(change)}")

    def start_again(self):
        self.write(self.assignment.template.read_text(encoding="utf-8"))

    def statuses(self, function=None):
        """Of a function's tests, or of all, once they have been checked."""
        results, tests = self.settled()["results"], self.get("assignment")["tests"]
        own = (test for test in tests if test["cases"] and function in (None, test["function"]))
        return {results[test["number"]]["status"] for test in own}

    def open(self, browser, part="", size=HALF_SCREEN, **options):
        """Any request that leaves the lab is recorded. The browser can resolve no name."""
        page = browser.new_page(viewport=size, **{"reduced_motion": "reduce", **options})
        page.set_default_timeout(PATIENCE * 1000)
        visit = Visit(page)

        def note_request(request):
            if not request.url.startswith(self.address):
                visit.requests.append(request.url)

        def note_message(message):
            # The browser logs each request that a newer one replaced.
            if message.type == "error" and "409" not in message.text:
                visit.errors.append(message.text)

        page.on("request", note_request)
        page.on("console", note_message)
        page.on("pageerror", lambda error: visit.errors.append(str(error)))
        page.on("dialog", lambda dialog: (visit.errors.append(dialog.message), dialog.dismiss()))
        page.goto(self.address + part)
        return visit


@contextmanager
def lab_in(assignment, kit, python=sys.executable):
    """Nothing is installed, unless the kit lists requirements."""
    bare = [] if (kit / "requirements.txt").exists() else ["-S"]
    command = [python, *bare, "-E", "check.py", "--lab", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=kit, **pipes) as process:
        try:
            yield Lab(assignment, kit, process)
        finally:
            process.terminate()
            complaints = process.communicate(timeout=PATIENCE)[1]
        assert (process.returncode, complaints) == (0, "")


@contextmanager
def lab_of(assignment, folder):
    with lab_in(assignment, unpack_kit(assignment, folder)) as lab:
        yield lab
