"""The instruments that a score may name as its voices."""
from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    program: int  # General MIDI's, counted from 0
    lowest: int  # MIDI keys, where 60 is middle C
    highest: int
    pan: float  # from -1 on the left to 1 on the right
    room: float  # how much of it is heard by way of the walls
    sustains: bool = False  # blown, bowed or sung, and so able to swell
    rings: float = 0  # seconds for which a note is left undamped past its written end
    is_pitched: bool = True
    drum: int | None = None  # the key of the drum kit that stands for every written note


def drum(key: int, pan: float) -> Instrument:
    orchestral_kit = 48
    return Instrument(orchestral_kit, 0, 127, pan, 0.4, rings=2, is_pitched=False, drum=key)


BAND = {
    "flute": Instrument(73, 60, 93, -0.15, 0.5, sustains=True),
    "oboe": Instrument(68, 58, 86, 0.15, 0.5, sustains=True),
    "cor": Instrument(69, 52, 81, 0.15, 0.5, sustains=True),
    "clarinet": Instrument(71, 50, 86, 0.1, 0.45, sustains=True),
    "bassoon": Instrument(70, 34, 70, -0.25, 0.35, sustains=True),
    "horn": Instrument(60, 41, 77, 0.2, 0.55, sustains=True),
    "trombone": Instrument(57, 40, 70, 0.2, 0.55, sustains=True),
    "choir": Instrument(52, 48, 79, 0, 0.8, sustains=True),
    "violins": Instrument(48, 55, 91, -0.3, 0.55, sustains=True),
    "strings": Instrument(48, 48, 84, -0.2, 0.65, sustains=True),
    "cellos": Instrument(48, 36, 72, 0.25, 0.35, sustains=True),
    "basses": Instrument(48, 28, 55, 0.15, 0.3, sustains=True),
    "pizzicato": Instrument(45, 36, 84, 0.1, 0.35, rings=0.2),
    "harp": Instrument(46, 24, 100, -0.4, 0.5, rings=0.35),
    "guitar": Instrument(24, 40, 83, -0.35, 0.3, rings=0.25),
    "celesta": Instrument(8, 60, 108, 0.45, 0.7, rings=0.5),
    "marimba": Instrument(12, 45, 96, 0.4, 0.35, rings=0.2),
    "timpani": Instrument(47, 38, 57, -0.1, 0.5, rings=0.5, is_pitched=False),
    "taiko": Instrument(116, 36, 72, -0.1, 0.5, rings=0.5, is_pitched=False),
    "snare": drum(38, -0.2),
    "tambourine": drum(54, 0.35),
    "cymbal": drum(57, 0.3),
    "block": drum(77, -0.4),
}
