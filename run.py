"""Run nl2intent from this checkout with nothing but Python. The first run installs it in .venv.

python run.py ask "上个月各大区销售额前三"    any nl2intent command
python run.py test                          the tests; further arguments go to pytest
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EVERYDAY_EXTRAS = "charts,mysql,postgres,redis,service"  # ClickHouse's is some hundreds of megabytes
TEST_EXTRAS = "all,test"


def set_up(step: str, *command: "str | Path") -> None:
    print(f"run.py: {step} …", file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"run.py: {step} failed, for the reason above. Mend it, delete {VENV} and run this again.")


def install(extras: str) -> None:
    """Again only when the dependencies change or the checkout moves."""
    stamp = VENV / f"installed-{extras}"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not PYTHON.exists():
        set_up("making .venv", sys.executable, "-m", "venv", VENV)
    elif stamp.exists() and stamp.read_bytes() == wanted:
        return
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    set_up("installing nl2intent and its dependencies", *pip, "--editable", f".[{extras}]")
    stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is where an older Python finds that out
        sys.exit(f"run.py: nl2intent needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install(TEST_EXTRAS)
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install(EVERYDAY_EXTRAS)
        command = [str(PYTHON), "-P", "-m", "nl2intent", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # so that a signal reaches the command itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
