"""Sets up `.venv` beside this file, and then starts the app or runs the checks. It needs only Python 3.11 or later.

python run.py [options of dam-explorer]    the app
python run.py test [options of pytest]     ruff, mypy and every test
python run.py benchmarks [options]         the table of docs/performance.md
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str, folder: Path | None = ROOT) -> None:
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if status := subprocess.call([PYTHON, *arguments], cwd=folder, env=os.environ | {"PYTHONPATH": paths}):
        sys.exit(status)


def install(*groups: str) -> None:
    """Only when the list has changed, so that a later start needs no network."""
    import tomllib  # after the version check: older Pythons lack it

    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    wanted = {
        *(ROOT / "requirements.txt").read_text("utf-8").splitlines(),
        *(each for g in groups for each in listed[g]),
    }
    record = ENVIRONMENT / "installed.txt"
    if not record.exists() or not PYTHON.exists():
        print("Making the environment in .venv. This needs the network once.", flush=True)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        record.write_text("")
    installed = set(record.read_text("utf-8").splitlines())
    if not wanted <= installed:
        python("-m", "pip", "install", "--disable-pip-version-check", "--quiet", *sorted(wanted))
        record.write_text("\n".join(sorted(wanted | installed)), "utf-8")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("DAM Explorer needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("dev")
        python("-m", "ruff", "check")
        python("-m", "ruff", "format", "--check")
        python("-m", "mypy")
        python("-m", "tests.rig")
        python("-m", "pytest", *arguments[1:])
    elif arguments[:1] == ["benchmarks"]:
        install("dev", "benchmarks")
        python("-m", "tests.rig")
        python("-m", "benchmarks", *arguments[1:], folder=None)
    else:
        install()
        python("-m", "dam_core", *arguments, folder=None)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
