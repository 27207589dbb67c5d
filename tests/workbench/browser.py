"""Drives headless Chromium through the DevTools protocol, over a pair of pipes, so that it needs no port or driver."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]
PATIENCE_SECONDS = 120
KEY_CODES = {"Tab": 9, "Enter": 13, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39, "ArrowDown": 40}


class Browser:
    """One tab. `complaints` gathers its exceptions and console messages, and `requests` what it fetches."""

    def __init__(self, width=1360, height=860, scale=1.0):
        self.profile = tempfile.TemporaryDirectory(prefix="ricasso-browser-", ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}"]

        # Chromium refuses to start as root with its sandbox on.
        if os.geteuid() == 0:
            flags.append("--no-sandbox")

        # It reads from descriptor 3 and writes to 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", str(CHROMIUM), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.last_id = 0
        self.loads = 0
        self.complaints = []
        self.requests = []
        self.session = None

        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.scale = scale
        self.resize(width, height)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": self.scale, "mobile": False}

        self.call("Emulation.setDeviceMetricsOverride", **size)
        self.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def close(self):
        """Chromium exits when its pipe closes."""
        try:
            self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()
            self.profile.cleanup()

    def receive(self):
        assert self.process.stdout is not None
        while b"\0" not in self.unread:
            is_ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            more = self.process.stdout.read(1 << 20) if is_ready else b""
            if not more:
                raise RuntimeError("Chromium stopped answering")
            self.unread += more

        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        method = message.get("method")

        if method in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.complaints.append(message["params"])
        elif method == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        elif method == "Page.loadEventFired":
            self.loads += 1
        return message

    def call(self, method, **params):
        assert self.process.stdin is not None
        self.last_id += 1
        request = {"id": self.last_id, "method": method, "params": params}
        if self.session:
            request["sessionId"] = self.session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")

        while (message := self.receive()).get("id") != self.last_id:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def open(self, path, fragment=""):
        for url in ("about:blank", f"{path.as_uri()}#{fragment}"):
            loads = self.loads
            self.call("Page.navigate", url=url)
            while self.loads == loads:
                self.receive()

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['exceptionDetails']}")
        return answer["result"].get("value")

    def each(self, selector, expression="it.textContent"):
        """The value of an expression for every element that matches, which it knows as `it`."""
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((it) => {expression})")

    def choose(self, menu, value):
        change = f"(it.value = {json.dumps(value)}, it.dispatchEvent(new Event('change')), it.value)"
        if self.each(f"#{menu}", change) != [value]:
            raise AssertionError(f"the menu {menu} does not offer {value}")

    def press(self, key):
        event = {"key": key, "windowsVirtualKeyCode": KEY_CODES[key], "text": "\r" if key == "Enter" else ""}
        self.call("Input.dispatchKeyEvent", type="keyDown", **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
