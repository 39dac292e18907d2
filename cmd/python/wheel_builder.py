"""Builds a wheel with the numbers binary inside, or its source. It is pip's build backend, and also a script:

python3 wheel_builder.py FOLDER [linux-amd64 ...]
"""

import base64
import hashlib
import io
import math
import os
import re
import shutil
import struct
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGE = "countdown_numbers"

SETTINGS = (HERE / "pyproject.toml").read_text()
# Python 3.10 has no TOML reader, and these are plain strings.
PROJECT = dict(re.findall(r'^([\w-]+) = "(.*)"$', SETTINGS, re.MULTILINE))
(VERSION,) = re.findall(r'^const version = "(.*)"$', (ROOT / "cmd/numbers/app.go").read_text("utf-8"), re.MULTILINE)
STEM = f"{PACKAGE}-{VERSION}"
METADATA = f"""Metadata-Version: 2.2
Name: {PROJECT["name"]}
Version: {VERSION}
Summary: {PROJECT["description"]}
Requires-Python: {PROJECT["requires-python"]}
"""

PROGRAM = ["-tags", "urfave_cli_no_docs", "./cmd/numbers"]

# The binary needs no C library, so it suits any Linux.
TAGS = {
    "linux-amd64": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "linux-arm64": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "darwin-amd64": "macosx_{macos}_0_x86_64",
    "darwin-arm64": "macosx_{macos}_0_arm64",
    "windows-amd64": "win_amd64",
    "windows-arm64": "win_arm64",
}


def _go(*args: str, **settings: str) -> str:
    if not shutil.which("go"):
        raise SystemExit("building countdown-numbers needs Go on the PATH; or install a wheel, which needs none")
    environment = os.environ | settings
    return subprocess.run(["go", *args], cwd=ROOT, env=environment, check=True, stdout=subprocess.PIPE).stdout.decode()


def _binary(platform: str) -> bytes:
    system, processor = platform.split("-")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "numbers")
        flags = ["-trimpath", "-buildvcs=false", "-ldflags", "-s -w"]
        _go("build", *flags, "-o", str(path), *PROGRAM, CGO_ENABLED="0", GOOS=system, GOARCH=processor)
        return path.read_bytes()


def _oldest_macos(program: bytes) -> int:
    """Reads it from the Mach-O load commands, since it rises with the Go that built the program."""
    build_version = 0x32
    (commands,) = struct.unpack_from("<I", program, 16)
    offset = 32
    for _ in range(commands):
        kind, size, _, version = struct.unpack_from("<4I", program, offset)
        if kind == build_version:
            return math.ceil(int(version) / 0x10000)  # a wheel's tag can name only a major version
        offset += size
    raise SystemExit("the binary does not say which macOS it needs")


def _build(folder: Path, platform: str) -> str:
    if platform not in TAGS:
        raise SystemExit(f"there is no wheel for {platform}, only for {', '.join(TAGS)}")
    program = _binary(platform)
    tags = TAGS[platform]
    if platform.startswith("darwin"):
        tags = tags.format(macos=_oldest_macos(program))
    binary = f"{PACKAGE}/numbers" + (".exe" if platform.startswith("windows") else "")
    files = {f"{PACKAGE}/{path.name}": path.read_bytes() for path in sorted((HERE / PACKAGE).glob("*.py"))}
    files |= {f"{PACKAGE}/py.typed": b"", f"{PACKAGE}/_version.py": b'__version__ = "%b"\n' % VERSION.encode()}
    files[binary] = program
    about = {
        "METADATA": METADATA,
        "WHEEL": "Wheel-Version: 1.0\nGenerator: wheel_builder\nRoot-Is-Purelib: false\n"
        + "".join(f"Tag: py3-none-{tag}\n" for tag in tags.split(".")),
        "entry_points.txt": f"[console_scripts]\nnumbers = {PACKAGE}._child:become_numbers\n",
        "THIRD_PARTY_NOTICES.txt": _go("run", "./cmd/internal/static/notices", platform, *PROGRAM),
    }
    files |= {f"{STEM}.dist-info/{name}": text.encode() for name, text in about.items()}
    record = f"{STEM}.dist-info/RECORD"
    files[record] = "".join([*(_listing(*file) for file in files.items()), f"{record},,\n"]).encode()

    name = f"{STEM}-py3-none-{tags}.whl"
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


def _sources() -> list[Path]:
    """Lists what a wheel is built from, on any platform."""
    kinds = "GoFiles", "IgnoredGoFiles", "SFiles", "IgnoredOtherFiles", "EmbedFiles"
    template = "".join("{{range ." + kind + "}}{{$.Dir}}/{{.}}\n{{end}}" for kind in kinds)
    go = map(Path, _go("list", "-find", "-f", template, "./...").splitlines())
    python = [HERE / "wheel_builder.py", HERE / "pyproject.toml", *(HERE / PACKAGE).glob("*.py")]
    return sorted([ROOT / "go.mod", ROOT / "go.sum", *go, *python])


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """The hook for the source. It is laid out as the repository is, with settings at the top that lead here."""
    files = {path.resolve().relative_to(ROOT).as_posix(): path.read_bytes() for path in _sources()}
    files["pyproject.toml"] = SETTINGS.replace('backend-path = ["."]', 'backend-path = ["cmd/python"]').encode()
    files["PKG-INFO"] = METADATA.encode()
    name = f"{STEM}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as archive:
        for path, content in files.items():
            entry = tarfile.TarInfo(f"{STEM}/{path}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return name


if __name__ == "__main__":
    for wanted in sys.argv[2:] or [_this_platform()]:
        print(_build(Path(sys.argv[1]), wanted))
