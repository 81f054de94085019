"""The page in Debian's Firefox, which Playwright cannot drive. So the page reports what it shows to a server."""

import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from urllib.parse import unquote

import pytest

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

# Visits each view in turn, and then leaves for an address that holds the titles and the errors.
TOUR = """<script>
const [seen, stops] = [[], ["#wordnet/word/cat", "#wordnet/review", "#wordnet/top", "#reproduction"]];
addEventListener("error", (fault) => leave(fault.message));
addEventListener("unhandledrejection", (fault) => leave(fault.reason));
const leave = (...faults) => location.assign(`/seen?${encodeURIComponent([...seen, ...faults].join("|"))}`);
new MutationObserver(() => {
  const [title] = document.title.split(" · ");
  seen.push(title === "cat" ? `cat: ${document.querySelector(".sense h3").textContent}` : title);
  if (stops.length) location.hash = stops.shift();
  else leave();
}).observe(document.body, { attributes: true });
</script>"""


@pytest.mark.skipif(not FIREFOX, reason="needs Firefox on PATH")
def test_each_view_opens_in_firefox(defined, tmp_path):
    page = (defined / "results/report.html").read_text("utf-8").replace("</body>", f"{TOUR}</body>")
    answers = Queue()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/seen?"):
                answers.put(unquote(self.path.removeprefix("/seen?")).split("|"))
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode() if self.path == "/" else b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        # Through our server as its proxy, Firefox's own requests for updates and the like go nowhere else.
        proxy = {"type": 1, "http": '"127.0.0.1"', "ssl": '"127.0.0.1"'}
        proxy |= dict.fromkeys(("http_port", "ssl_port"), server.server_port)
        (tmp_path / "user.js").write_text(
            "".join(f'user_pref("network.proxy.{key}", {value});\n' for key, value in proxy.items())
        )
        command = [FIREFOX, "--headless", "--no-remote", "--profile", tmp_path, address]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as firefox:
            try:
                seen = answers.get(timeout=180)
            finally:
                firefox.terminate()
                server.shutdown()
    assert seen == ["Wordnet", "cat: 1. a pet that purrs", "Review", "The top of the hierarchy", "Reproduction"]
