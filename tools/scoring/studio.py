"""Mixes and measures loops. A loop is one period of an endless sound, so every echo and change of
level carries over the seam. Stereo is two rows of samples."""
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from band import Instrument

RATE = 48000
STEP = RATE // 10
ROOM_LENGTH = 3 * RATE
ROOM_DELAY = 0.022  # seconds
# The seconds in which the room's echo falls by 60 dB, in each band of hertz.
ROOM_BANDS = ((120, 500, 2.1), (500, 2000, 1.9), (2000, 4500, 1.3), (4500, 9000, 0.7))
RUMBLE = 38  # hertz
# The two filters of ITU-R BS.1770 at 48 kHz, as numerator and denominator.
K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285),
     (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)

Samples = NDArray[np.float64]


def gain_of(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def smoothed(values: Samples, count: int) -> Samples:
    return np.array(np.mean([np.roll(values, i - count // 2) for i in range(count)], axis=0))


def block_powers(loop: Samples) -> Samples:
    """As the ear weighs them, over the 400 ms round each STEP."""
    channels = np.atleast_2d(loop)
    steps = channels[:, :channels.shape[1] // STEP * STEP].reshape(len(channels), -1, STEP)
    turn = np.exp(2j * np.pi * np.fft.rfftfreq(STEP, 1))
    weights = np.prod([np.polyval(a, turn) / np.polyval(b, turn) for a, b in K_WEIGHTING], axis=0)
    powers = 2 * (np.abs(np.fft.rfft(steps) * weights / STEP) ** 2).sum(axis=(0, 2))
    return smoothed(powers, 4)


def lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))


def loudness(powers: Samples) -> float:
    """Gated, so that rests do not count."""
    heard = powers[powers > powers.max() * 1e-4]
    return lufs(heard[heard > heard.mean() / 10].mean())


def levelled(loop: Samples, wanted_loudness: float) -> Samples:
    """First halves, in decibels, whatever stands above the loop's own loudness."""
    powers = block_powers(loop)
    usual = loudness(powers)
    gains = smoothed(np.maximum(1, powers / gain_of(2 * usual)) ** -0.25, 4)
    length = loop.shape[-1]
    eased = loop * np.interp(np.arange(length), np.arange(len(gains)) * STEP + STEP / 2, gains,
                             period=length)
    return np.multiply(eased, gain_of(wanted_loudness - loudness(block_powers(eased))))


def room_echo() -> Samples:
    """What a hall makes of a click: noise that dies away, its treble first."""
    times = np.arange(ROOM_LENGTH) / RATE
    hertz = np.fft.rfftfreq(ROOM_LENGTH, 1 / RATE)
    noise = np.fft.rfft(np.random.default_rng(1).standard_normal((2, ROOM_LENGTH)))
    noise /= np.sqrt(1 + hertz / 1500)
    echo = np.zeros((2, ROOM_LENGTH))
    for low, high, seconds in ROOM_BANDS:
        echo += np.fft.irfft(noise * ((hertz >= low) & (hertz < high))) * 1e-3 ** (times / seconds)
    echo *= np.clip(times / ROOM_DELAY - 1, 0, 1)
    middle = np.abs(np.fft.rfft(echo)[:, (hertz > 200) & (hertz < 2000)])
    echo /= np.sqrt((middle ** 2).mean())
    return echo


def mix(parts: Iterable[tuple[Samples, float, Instrument]], length: int) -> Samples:
    """Each part is a loop of one channel, its level, and what plays it."""
    buses = np.zeros((3, length))  # left, right, and to the room
    for loop, level, instrument in parts:
        shares = np.sqrt([1 - instrument.pan, 1 + instrument.pan, instrument.room ** 2])
        buses += np.outer(shares, levelled(loop, level))
    # The loop's end is put before it and its start after, to a size that is quick to transform.
    size = ((length + 2 * ROOM_LENGTH) // 2 ** 18 + 1) * 2 ** 18
    spectra = np.fft.rfft(np.take(buses, np.arange(size) - ROOM_LENGTH, axis=1, mode="wrap"))
    heard = spectra[:2] + spectra[2] * np.fft.rfft(room_echo(), size)
    heard *= 1 - 1 / (1 + (np.fft.rfftfreq(size, 1 / RATE) / RUMBLE) ** 4)
    return np.fft.irfft(heard)[:, ROOM_LENGTH:ROOM_LENGTH + length]


def seam_click(loop: Samples) -> float:
    """The sharpest corner at the seam, against the sharpest in the 50 ms on either side."""
    span = RATE // 20
    joined = np.concatenate((loop[:, -span:], loop[:, :span]), axis=1)
    corners = np.abs(np.diff(joined, 2)).max(axis=0)
    seam = slice(span - 2, span)
    return float(corners[seam].max() / np.delete(corners, seam).max())
