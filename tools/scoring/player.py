"""Plays one voice of a score through FluidSynth, with a player's accents, swells and looseness."""
import math
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

import mido  # type: ignore[import]
import numpy as np

from score import Score, Voice
from studio import RATE, Samples

SOUNDFONT = "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"
DRUM_CHANNEL = 9
EXPRESSION = 11  # a MIDI controller
LEAD_IN = 0.1  # seconds before the first beat, since a note may come early
TAIL = 4  # seconds for the last notes to die in
BREATH = 0.03  # seconds by which a blown or bowed note starts early, to be heard on the beat
SWELL_STEP = 0.04  # seconds
SWELL_LEAST = 0.7  # the seconds of the shortest note that swells

Event = tuple[float, mido.Message]


def strokes(score: Score, voice: Voice, channel: int) -> Iterator[Event]:
    chance = random.Random(score.title + voice.name)
    instrument = voice.instrument
    middle = sum(note.key for note in voice.notes) / len(voice.notes)
    next_stroke: dict[int, float] = {}
    for note in sorted(voice.notes, key=lambda note: -note.start):
        key = instrument.drum or note.key
        start = note.start * score.seconds_per_quarter + chance.uniform(-0.006, 0.006)
        start -= BREATH if instrument.sustains else 0
        # A key must be let go before it is struck again.
        end = min(note.end * score.seconds_per_quarter + instrument.rings,
                  next_stroke.get(key, math.inf) - 0.002)
        next_stroke[key] = start
        is_downbeat = note.start % score.quarters_per_bar < 0.1
        accent = (3 if instrument.sustains else 9) if is_downbeat else 0
        velocity = note.velocity + accent + 0.4 * (note.key - middle) + chance.uniform(-3, 3)
        yield start, mido.Message("note_on", channel=channel, note=key,
                                  velocity=max(1, min(127, round(velocity))))
        yield end, mido.Message("note_off", channel=channel, note=key)


def swells(score: Score, voice: Voice, channel: int) -> Iterator[Event]:
    """A long note grows and then falls away. The breath takes a moment to follow."""
    times = np.arange(-LEAD_IN, score.seconds, SWELL_STEP)
    wanted = np.full(len(times), 108.0)
    for note in voice.notes:
        length = (note.end - note.start) * score.seconds_per_quarter
        if length >= SWELL_LEAST:
            gone = (times - note.start * score.seconds_per_quarter) / length
            within = (gone >= 0) & (gone < 1)
            wanted[within] = np.interp(gone[within], [0, 0.4, 0.7, 1], [104, 118, 112, 94])
    value = 108.0
    for time, aim in zip(times, wanted):
        value += (aim - value) / 2
        yield time, mido.Message("control_change", channel=channel, control=EXPRESSION,
                                 value=round(value))


def play(score: Score, voice: Voice, scratch: Path) -> Samples:
    """One channel, exactly as long as the score: what sounds past its end is laid on its start."""
    channel = 0 if voice.instrument.drum is None else DRUM_CHANNEL
    events = [
        (-LEAD_IN, mido.Message("program_change", channel=channel,
                                program=voice.instrument.program)),
        *strokes(score, voice, channel),
        *(swells(score, voice, channel) if voice.instrument.sustains else ()),
        (score.seconds + TAIL, mido.MetaMessage("end_of_track")),
    ]
    midi = mido.MidiFile(ticks_per_beat=500)  # milliseconds, at MIDI's usual tempo
    track = midi.add_track()
    before = 0
    for time, message in sorted(events, key=lambda event: event[0]):
        now = round((time + LEAD_IN) * 1000)
        track.append(message.copy(time=now - before))
        before = now
    source, target = scratch / "voice.mid", scratch / "voice.raw"
    midi.save(source)
    subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", f"-r{RATE}", "-Traw", "-Ofloat",
                    "-o", "synth.dynamic-sample-loading=1", "-o", "synth.default-soundfont=",
                    "-F", target, SOUNDFONT, source], check=True)
    played = np.fromfile(target, np.float32).reshape(-1, 2).mean(axis=1)
    length = round(score.seconds * RATE)
    places = (np.arange(len(played)) - round(LEAD_IN * RATE)) % length
    return np.bincount(places, played, length).astype(np.float64)
