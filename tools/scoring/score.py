"""Reads a score in ABC notation, by way of abc2midi, and proofreads it."""
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path

import mido  # type: ignore[import]

from band import BAND, Instrument

# A semitone, or a semitone and an octave, may pass or lean for this many quarter notes.
CLASH_QUARTERS_MAX = 1.6


class ScoreError(Exception):
    pass


@dataclass(frozen=True)
class Note:
    start: float  # in quarter notes, as is the end
    end: float
    key: int
    velocity: int


@dataclass(frozen=True)
class Voice:
    name: str
    instrument: Instrument
    level: float  # its loudness while it plays, in decibels against the other voices
    notes: list[Note]


@dataclass(frozen=True)
class Score:
    title: str
    voices: list[Voice]
    bars: int
    quarters_per_bar: float
    seconds_per_quarter: float

    @property
    def seconds(self) -> float:
        return self.bars * self.quarters_per_bar * self.seconds_per_quarter

    def bar_of(self, quarters: float) -> int:
        return int(quarters / self.quarters_per_bar) + 1


def notes_of(track: mido.MidiTrack, ticks_per_quarter: int) -> Iterator[Note]:
    ticks = 0
    held: dict[int, tuple[int, int]] = {}
    for message in track:
        ticks += message.time
        if message.type == "note_on":
            held[message.note] = ticks, message.velocity
        elif message.type == "note_off":
            start, velocity = held.pop(message.note)
            yield Note(start / ticks_per_quarter, ticks / ticks_per_quarter, message.note, velocity)


def to_midi(text: str, scratch: Path) -> mido.MidiFile:
    """abc2midi complains of a bar of the wrong length. Its own accents are too coarse to keep."""
    source, target = scratch / "score.abc", scratch / "score.mid"
    source.write_text(re.sub(r"(?m)^\[V:\w+\]", r"\g<0>[I:MIDI=nobeataccents]", text), "utf-8")
    said = subprocess.run(["abc2midi", source, "-o", target], capture_output=True, text=True).stdout
    if complaints := re.findall(r"(?m)^(?:Error|Warning).*", said):
        raise ScoreError("\n".join(complaints))
    return mido.MidiFile(target)


def count_bars(text: str, names: list[str]) -> int:
    counts = {name: "".join(re.findall(rf"(?m)^\[V:{name}\].*", text)).count("|") for name in names}
    if len(set(counts.values())) != 1:
        raise ScoreError(f"the voices differ in their count of bars: {counts}")
    return counts[names[0]]


def range_faults(score: Score) -> Iterator[str]:
    for voice in score.voices:
        for note in voice.notes:
            if not voice.instrument.lowest <= note.key <= voice.instrument.highest:
                yield f"bar {score.bar_of(note.start)}: the {voice.name} has no key {note.key}"


def clashes(score: Score) -> Iterator[str]:
    for one, other in combinations((v for v in score.voices if v.instrument.is_pitched), 2):
        for a, b in product(one.notes, other.notes):
            start = max(a.start, b.start)
            if abs(a.key - b.key) in (1, 13) and min(a.end, b.end) - start > CLASH_QUARTERS_MAX:
                yield f"bar {score.bar_of(start)}: the {one.name} and the {other.name} clash"


def read_score(path: Path, scratch: Path) -> Score:
    """Raises ScoreError, with a line for each fault."""
    text = path.read_text("utf-8")
    title = re.search(r"(?m)^T:(.+)", text)
    levels = dict(re.findall(r"(?m)^V:(\w+).*% *([-+]?\d+) dB", text))
    if title is None or not levels:
        raise ScoreError('it needs a title, and voices such as "V:flute % -3 dB"')
    if strangers := set(re.findall(r"(?m)^\[?V:(\w+)", text)) - (levels.keys() & BAND.keys()):
        raise ScoreError(f"no level, or not in the band: {', '.join(sorted(strangers))}")
    midi = to_midi(text, scratch)
    marks = {message.type: message for message in midi.tracks[0]}
    voices = [
        Voice(name, BAND[name], float(level), list(notes_of(track, midi.ticks_per_beat)))
        for (name, level), track in zip(levels.items(), midi.tracks[-len(levels):])
    ]
    meter = marks["time_signature"]
    score = Score(title[1], [voice for voice in voices if voice.notes],
                  count_bars(text, list(levels)), 4 * meter.numerator / meter.denominator,
                  marks["set_tempo"].tempo / 1e6)
    if faults := [*range_faults(score), *clashes(score)]:
        raise ScoreError("\n".join(faults))
    return score
