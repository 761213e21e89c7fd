"""Makes the README's animation from the real app: `python -m docs.animate`."""

import io

import numpy as np
from PIL import Image

from tests.support.rig import ROOT, Server, chromium, draw, settle
from tests.support.samples import THREE
from tests.support.using import part


def main() -> None:
    frames, lengths = [], []
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")

        def keep(milliseconds: int = 110) -> None:
            settle(page)
            frames.append(Image.open(io.BytesIO(page.screenshot())).resize((1024, 576), Image.Resampling.LANCZOS))
            lengths.append(milliseconds)

        page.goto(server.url)
        settle(page)
        steps = int(part(page, "scrub").get_attribute("max") or 0)
        for frame in range(21):
            part(page, "scrub").fill(str(steps * frame // 20))
            keep(110 if frame % 20 else 900)
        page.get_by_test_id("clear").click()
        for start in range(len(THREE[0]) - 1):
            draw(page, [THREE[0][start : start + 2]])
            keep(220)
        keep(900)
        for n in (40, 30, 20, 14, 9, 5, 2):
            page.get_by_test_id("n").fill(str(n))
            keep(350)
        keep(1500)
    palette = Image.fromarray(np.vstack([np.array(frames[5]), np.array(frames[-1])])).quantize(200)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ROOT / "docs" / "recall.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


main()
