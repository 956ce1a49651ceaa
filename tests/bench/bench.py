"""Times every subcommand as a whole process, then the tools beside their peers.

usage: bench.py BIN_DIR [PEERS.toml]
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import inputs

RUNS = 5
SCALES = {"small": 1, "usual": 100, "ten times": 1000}

# Run once at each scale, to make what the timed commands read.
SETUP = f"""
grptool pack files -o files.grp
grptool pack {shlex.quote(str(inputs.CLOISTER))} -o game.grp
grptool art export art -o pngs
wadtex export packs/A.wad --base $IWAD -o pack
kvxconv convert voxels --to kvx -o kvx
render-verify shoot maps --base game.grp -o shots
"""

# Whatever they write goes to `out`, which is removed before each run.
COMMANDS = f"""
grptool pack files -o out
grptool extract files.grp -o out
grptool list files.grp
grptool cat files.grp F1*
grptool diff files.grp files
grptool which F1.BIN --base files.grp
grptool grpinfo files.grp -o out
grptool add files.grp files/F1.BIN
grptool remove out/files.grp F1.BIN
grptool art export art -o out
grptool art build pngs -o out
grptool art list art
grptool art sheet art -o out/sheet.png
grptool check maps --base game.grp
wadtex merge packs/A.wad packs/B.wad --base $IWAD -o out
wadtex check packs/A.wad packs/B.wad --base $IWAD
wadtex export packs/A.wad --base $IWAD -o out
wadtex build pack --base $IWAD -o out
wadtex prune packs/A.wad --maps $IWAD --base $IWAD -o out
wadtex list packs/A.wad
wadtex diff packs/A.wad packs/B.wad --base $IWAD
wadtex sheet packs/A.wad --base $IWAD -o out/sheet.png
kvxconv convert kvx --to magica -o out
kvxconv info kvx
kvxconv check kvx
kvxconv preview kvx --base game.grp -o out/sheet.png
kvxconv from-tile {shlex.quote(str(inputs.CLOISTER))}/art/3610-lantern.png --base game.grp -o out/a.kvx
mapcheck maps
conc check scripts/GAME.CON
conc build scripts/GAME.CON -o out
conc voxels kvx -o out/voxels.def
conc check weapons/weapons.ded
conc weapon weapons/weapons.ded pistol --hold 100
render-verify shoot maps --base game.grp -o out
render-verify check maps --base game.grp --against shots -o out
render-verify plan maps -o out
render-verify bench maps --base game.grp
"""

# Peers that Debian has, on the largest input. A file of the same form adds others.
DEBIAN_PEERS = """
[[race]]
job = "pack 500 MB"
ours = "grptool pack files -o out"
peer = "cat files/* >out"

[[race]]
job = "extract 500 MB"
ours = "grptool extract files.grp -o out"
peer = "cp -r files out"

[[race]]
job = "export Freedoom's patches and flats"
setup = "mkdir doom2 && ln -s $IWAD doom2/doom2.wad"
ours = "wadtex export $IWAD -o out"
peer = "mkdir out && deutex -doom2 doom2 -dir out -patches -flats -textures -extract doom2/doom2.wad"

[[race]]
job = "build them"
setup = '''wadtex export $IWAD -o ours
mkdir theirs && deutex -doom2 doom2 -dir theirs -patches -flats -textures -extract doom2/doom2.wad'''
ours = "wadtex build ours -o out"
peer = "deutex -doom2 doom2 -dir theirs -george -build theirs/wadinfo.txt out"
"""


def run(command: list[str]) -> float:
    """The milliseconds that one run takes. Status 1 only means that there were findings."""
    shutil.rmtree("out", ignore_errors=True)
    Path("out").unlink(missing_ok=True)
    if "out/files.grp" in command:
        os.mkdir("out")
        shutil.copyfile("files.grp", "out/files.grp")  # An edit in place would go through a link.
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    elapsed = 1000 * (time.perf_counter() - start)
    if done.returncode not in (0, 1):
        sys.exit(f"{shlex.join(command)} failed:\n{done.stderr}")
    return elapsed


def peak_megabytes(command: list[str]) -> float:
    # GNU time is small, whereas a child of this script would start with the script's own peak.
    run(["time", "--quiet", "--format=%M", "--output=peak", *command])
    return int(Path("peak").read_text()) / 1024


def commands_in(text: str) -> list[list[str]]:
    return [shlex.split(os.path.expandvars(line)) for line in text.strip().splitlines()]


def title_of(command: list[str]) -> str:
    words = 1 if command[0] == "mapcheck" else 3 if command[1] == "art" else 2
    return " ".join(command[:words]) + (" (DED)" if command[-1].endswith(".ded") else "")


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def time_subcommands(work: Path) -> None:
    for scale in SCALES.values():
        inputs.write_all(work / str(scale), scale)
        os.chdir(work / str(scale))
        for command in commands_in(SETUP):
            run(command)
    os.sync()  # Or the first commands would wait for the inputs to reach the disk.
    print_row("Command", *SCALES)
    print_row("---", *("---:" for _ in SCALES))
    for command in commands_in(COMMANDS):
        cells = []
        for scale in SCALES.values():
            os.chdir(work / str(scale))
            megabytes = peak_megabytes(command)
            best = min(run(command) for _ in range(RUNS if scale < 1000 else 2))
            cells.append(f"{best:.1f} ms, {megabytes:.0f} MB")
        print_row(f"`{title_of(command)}`", *cells)


def time_races(races: list[dict[str, str]]) -> None:
    """Each side runs in a shell, in turn, so that both meet the same state of the machine."""
    print()
    print_row("Job", "Ours", "Peer", "Ratio")
    print_row("---", "---:", "---:", "---:")
    for race in races:
        run(["sh", "-ec", race.get("setup", "")])
        rounds = [[run(["sh", "-c", race[side]]) for side in ("ours", "peer")] for _ in range(RUNS)]
        ours, peer = (min(times) for times in zip(*rounds))
        print_row(race["job"], f"{ours:.1f} ms", f"{peer:.1f} ms", f"{peer / ours:.2f}x")


def main(bin_dir: str, *peer_files: str) -> None:
    os.environ["PATH"] = f"{Path(bin_dir).resolve()}:{os.environ['PATH']}:/usr/games"
    os.environ.setdefault("IWAD", "/usr/share/games/doom/freedoom2.wad")
    texts = [DEBIAN_PEERS, *(Path(file).read_text() for file in peer_files)]
    races = [race for text in texts for race in tomllib.loads(text)["race"]]
    with tempfile.TemporaryDirectory(prefix="modwright-bench-") as work:
        time_subcommands(Path(work))
        time_races(races)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
