"""The CPU time of each build from cold, for two commits in turns: build_cost.py OLD NEW [BUILD...]

Run it in the repository, on a machine that does nothing else. All three builds of two commits take about 20 minutes.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

FIRST_COMMAND = "cargo run --locked -- --version"
# For each build: what is run first and not counted, and what is counted.
BUILDS = {
    "registry": (None, "cargo build --locked --no-default-features"),
    "install": (None, "cargo install --locked --path . --features proxy --root installed"),
    "tests": (FIRST_COMMAND, "cargo test --locked"),
}


def cpu_seconds(command: str, folder: Path) -> float:
    """Runs a command in a folder, and gives the CPU time of all the processes that it started."""
    own_settings = ("ANTHROPIC_", "CARGO_TARGET_DIR", "CARGO_PROFILE_", "CARGO_INCREMENTAL", "RUSTFLAGS")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(own_settings)}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command.split(), check=False, cwd=folder, env=environment, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        sys.exit(f"`{command}` failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(commit: str, build: str) -> float:
    """The CPU time of one build in a fresh copy of a commit."""
    first, counted = BUILDS[build]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ".", folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
        cpu_seconds("cargo fetch --locked", folder)
        if first:
            cpu_seconds(first, folder)
        return cpu_seconds(counted, folder)


def main() -> None:
    if len(sys.argv) < 3 or not set(sys.argv[3:]) <= set(BUILDS):
        sys.exit(f"{__doc__}\nThe builds are: {', '.join(BUILDS)}.")
    commits = sys.argv[1:3]
    for build in sys.argv[3:] or BUILDS:
        old, new = (measure(commit, build) for commit in commits)
        print(f"{build}: {old:.1f} s at {commits[0]}, {new:.1f} s at {commits[1]}: {new / old:.2f}", flush=True)


if __name__ == "__main__":
    main()
