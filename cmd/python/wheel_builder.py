"""Builds a wheel with the numbers binary inside. It is pip's build backend, and also a script:

python3 wheel_builder.py FOLDER [linux-amd64 ...]
"""

import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = "countdown_numbers"

# The binary needs no C library, so it suits any Linux.
TAGS = {
    "linux-amd64": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "linux-arm64": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "darwin-amd64": "macosx_12_0_x86_64",
    "darwin-arm64": "macosx_12_0_arm64",
    "windows-amd64": "win_amd64",
    "windows-arm64": "win_arm64",
}


def _go(*args: str, **settings: str) -> str:
    if not shutil.which("go"):
        raise SystemExit("building countdown-numbers needs Go on the PATH; or install a wheel, which needs none")
    environment = os.environ | settings
    return subprocess.run(["go", *args], cwd=HERE, env=environment, check=True, stdout=subprocess.PIPE).stdout.decode()


def _binary(platform: str, version: str) -> bytes:
    system, processor = platform.split("-")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "numbers")
        flags = ["-trimpath", "-tags", "urfave_cli_no_docs", "-ldflags", f"-s -w -X main.version={version}"]
        _go("build", *flags, "-o", str(path), "../numbers", CGO_ENABLED="0", GOOS=system, GOARCH=processor)
        return path.read_bytes()


def _build(folder: Path, platform: str) -> str:
    if platform not in TAGS:
        raise SystemExit(f"there is no wheel for {platform}, only for {', '.join(TAGS)}")
    # Python 3.10 has no TOML reader, and these are plain strings.
    project = dict(re.findall(r'^([\w-]+) = "(.*)"$', (HERE / "pyproject.toml").read_text(), re.MULTILINE))
    stem = f"{PACKAGE}-{project['version']}"
    binary = f"{PACKAGE}/numbers" + (".exe" if platform.startswith("windows") else "")
    files = {f"{PACKAGE}/{path.name}": path.read_bytes() for path in sorted((HERE / PACKAGE).glob("*.py"))}
    files |= {f"{PACKAGE}/py.typed": b"", binary: _binary(platform, project["version"])}
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n"
        f"Summary: {project['description']}\nRequires-Python: {project['requires-python']}\n",
        "WHEEL": "Wheel-Version: 1.0\nGenerator: wheel_builder\nRoot-Is-Purelib: false\n"
        + "".join(f"Tag: py3-none-{tag}\n" for tag in TAGS[platform].split(".")),
        "entry_points.txt": f"[console_scripts]\nnumbers = {PACKAGE}._child:become_numbers\n",
    }
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in about.items()}
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join([*(_listing(*file) for file in files.items()), f"{record},,\n"]).encode()

    name = f"{stem}-py3-none-{TAGS[platform]}.whl"
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / name, "w") as wheel:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if path == binary else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return name


def _listing(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}\n"


def _this_platform() -> str:
    return "-".join(_go("env", "GOHOSTOS", "GOHOSTARCH").split())


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    """The hook that pip calls."""
    return _build(Path(wheel_directory), _this_platform())


if __name__ == "__main__":
    for wanted in sys.argv[2:] or [_this_platform()]:
        print(_build(Path(sys.argv[1]), wanted))
