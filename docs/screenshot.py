"""Remake docs/report.png from the demo: `python docs/screenshot.py`. Needs `chromium`.

The page uses the system's fonts. The picture has Inter and Charis SIL, from Debian's fonts-inter
and fonts-sil-charis.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

ADDRESS = "WoodwindInstrument"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Install chromium first.")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        for arguments in (["demo"], ["report", "demo.ttl", "-o", "demo.html"]):
            command = [sys.executable, "-m", "ontogen", *arguments]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(viewport={"width": 1200, "height": 820}, device_scale_factor=1.25)
        page.goto(f"{Path(folder, 'demo.html').as_uri()}#{ADDRESS}")
        expect(page.locator(".diagram"), f"The demo has no {ADDRESS} to show.").to_be_visible()
        page.screenshot(path=Path(__file__).with_name("report.png"))


if __name__ == "__main__":
    main()
