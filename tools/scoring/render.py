"""render.py ROOT [PIECE...], which tools/music runs."""
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np

from player import play
from score import ScoreError, read_score
from studio import RATE, Samples, block_powers, levelled, loudness, lufs, mix, seam_click

LOUDNESS = -20  # LUFS
LOUDNESS_SLACK = 0.5
PEAK_MAX = -1  # decibels
SEAM_MAX = 1
SEAM_ATTEMPTS = 20
SEAM_SHIFT = 53  # samples
SECONDS_LEAST = 60
BYTES_MAX = 6_000_000
QUALITY = 1  # oggenc's
RAW = ["--raw", "--quiet"]  # 16-bit stereo


def stamp_of(source: Path) -> str:
    """The comment by which a piece says what score it was rendered from."""
    return f"SCORE={zlib.crc32(source.read_bytes()):08x}"


def is_fresh(source: Path, target: Path) -> bool:
    return target.exists() and stamp_of(source).encode() in target.read_bytes()


def encode(loop: Samples, title: str, stamp: str, target: Path) -> None:
    """With a fixed serial number, the same samples make the same bytes."""
    samples = np.rint(loop.T * 32767).clip(-32767, 32767).astype("<i2")
    subprocess.run(["oggenc", *RAW, f"--raw-rate={RATE}", f"--quality={QUALITY}", "--serial=1",
                    "--title", title, "--artist", "The Azurefire project", "--comment", stamp,
                    "--output", target, "-"], input=samples.tobytes(), check=True)


def decode(piece: Path) -> Samples:
    raw = subprocess.run(["oggdec", *RAW, "--output", "-", piece], stdout=subprocess.PIPE,
                         check=True).stdout
    return np.divide(np.frombuffer(raw, "<i2").reshape(-1, 2).T, 32768)


def render(source: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        score = read_score(source, Path(folder))
        loop = mix(((play(score, voice, Path(folder)), voice.level, voice.instrument)
                    for voice in score.voices), round(score.seconds * RATE))
    loop = levelled(loop, LOUDNESS)
    # The encoder's errors at the two ends may not meet. They are others for each place of the cut.
    for attempt in range(SEAM_ATTEMPTS):
        encode(np.roll(loop, attempt * SEAM_SHIFT, axis=1), score.title, stamp_of(source), target)
        if seam_click(decode(target)) <= SEAM_MAX:
            return


def measure(piece: Path, pictures: Path) -> list[str]:
    """Prints the figures of the decoded file, and returns its faults."""
    loop = decode(piece)
    powers = block_powers(loop)
    seconds, level, seam = loop.shape[1] / RATE, loudness(powers), seam_click(loop)
    quiet = lufs(float(np.quantile(powers, 0.05)))
    peak = 20 * np.log10(np.abs(loop).max())
    print(f"{piece.stem:10}{seconds:8.1f}{piece.stat().st_size / 1000:7.0f}{level:7.1f}"
          f"{quiet:7.1f}{lufs(powers.max()):9.1f}{peak:7.1f}{seam:6.2f}")
    subprocess.run(["sox", piece, "-n", "remix", "-", "rate", "8k", "spectrogram", "-x", "1400",
                    "-z", "65", "-Z", "-20", "-t", piece.stem,
                    "-o", pictures / f"{piece.stem}.png"], check=True)
    faults = {
        "it is too short": seconds < SECONDS_LEAST,
        "it is not as loud as the rest": abs(level - LOUDNESS) > LOUDNESS_SLACK,
        "it is close to clipping": peak > PEAK_MAX,
        "it clicks where it loops": seam > SEAM_MAX,
    }
    return [f"{piece.name}: {fault}" for fault, is_so in faults.items() if is_so]


def main(root: Path, names: list[str]) -> list[str]:
    """Returns the faults."""
    sources = {path.stem: path for path in sorted((root / "assets/scores").glob("*.abc"))}
    if strangers := [name for name in names if name not in sources]:
        return [f"no score is called {strangers[0]}; there are {', '.join(sources)}"]
    faults = []
    for name, source in sources.items():
        target = root / f"assets/music/{name}.ogg"
        if name in names or not (names or is_fresh(source, target)):
            print(f"Rendering {name}", file=sys.stderr)
            try:
                render(source, target)
            except ScoreError as error:
                faults += [f"{source.name}: {line}" for line in str(error).splitlines()]
    pictures = root / "build/music"
    pictures.mkdir(parents=True, exist_ok=True)
    pieces = sorted((root / "assets/music").glob("*.ogg"))
    print("piece      seconds     kB   LUFS  quiet  loudest   peak  seam")
    for piece in pieces:
        faults += measure(piece, pictures)
    if sum(piece.stat().st_size for piece in pieces) > BYTES_MAX:
        faults.append(f"the pieces are over {BYTES_MAX:,} bytes in all")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(main(Path(sys.argv[1]), sys.argv[2:])) or None)
