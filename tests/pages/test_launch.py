import subprocess
import sys

from tests.support.rig import ROOT


def test_the_pages_are_imported_without_scipy():
    check = "import sys, pages.registry; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=False).returncode == 0
