import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_is_small_typed_and_runs_the_readme_example(tmp_path):
    def run(*command, cwd=tmp_path):
        return subprocess.run(
            [sys.executable, *command], cwd=cwd, check=True, capture_output=True, text=True
        )

    run("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 60_000
    target = tmp_path / "installed"
    run("-m", "pip", "install", "--no-index", "--target", target, wheel)
    assert {path.name.partition("-")[0] for path in target.iterdir()} == {"clusterenums"}
    assert (target / "clusterenums" / "py.typed").exists()

    example = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[
        1
    ]
    # -S leaves out site-packages, and with it the checkout.
    printed = run("-S", "-c", example, cwd=target).stdout.splitlines()
    assert printed == re.findall(r"  # (.*)", example)
