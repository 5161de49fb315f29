"""Every sound can be heard and none is distorted. Music plays only on a TV that asks for it."""

import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.device import TV
from tests.games.munchkin.scenario import scenario

ROOT = Path(__file__).parents[3]
SOURCE = """
import { EFFECTS } from "./web/shell/sound/effects";
import { playNotes } from "./web/shell/sound/synth";
globalThis.peaks = Promise.all(Object.entries(EFFECTS).map(async ([name, notes]) => {
    const audio = new OfflineAudioContext(1, 4 * 22050, 22050);
    playNotes(audio, notes, 0);
    const samples = (await audio.startRendering()).getChannelData(0);
    return [name, samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0)];
}));
"""


def test_every_sound_is_loud_enough_and_does_not_clip(browser):
    command = [ROOT / "node_modules/.bin/esbuild", "--bundle"]
    script = subprocess.check_output(command, input=SOURCE, text=True, cwd=ROOT)
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=script)
        peaks = dict(page.evaluate("peaks"))
    assert len(peaks) > 20
    assert {name: peak for name, peak in peaks.items() if not 0.05 < peak < 1} == {}


def test_a_tv_plays_music_once_asked_and_gets_its_fonts(device, seat):
    (ann,) = seat(scenario().game, "munchkin", ["Ann"])
    tv = device("munchkin", "zh-TW", size=TV).go(f"{ann.code}/tv")
    expect(tv.button("music-on")).to_be_visible()
    expect(ann.button("music-on")).to_have_count(0)
    tv.page.evaluate("""() => {
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            window.heard = true;
            start.call(this, at);
        };
    }""")
    tv.tap(tv.button("music-on"))
    tv.page.wait_for_function("() => window.heard")
    expect(tv.button("music-off")).to_be_visible()
    tv.page.wait_for_function("() => document.fonts.size === 2")
