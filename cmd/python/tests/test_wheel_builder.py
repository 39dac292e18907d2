"""The build backend. .ci/run also builds with it."""

import runpy
import struct
import unittest
from pathlib import Path

oldest_macos = runpy.run_path(str(Path(__file__).parents[1] / "wheel_builder.py"))["_oldest_macos"]


def mach_o(*commands: tuple[int, int]) -> bytes:
    """Returns the start of a program, given the kind and the version of each load command."""
    header = struct.pack("<16xI12x", len(commands))
    return header + b"".join(struct.pack("<4I8x", kind, 24, 1, version) for kind, version in commands)


class Tags(unittest.TestCase):
    def test_the_macos_is_the_binarys_own(self) -> None:
        for version, major in ((0x0C0000, 12), (0x0D0000, 13), (0x0D0300, 14)):
            self.assertEqual(oldest_macos(mach_o((0x19, 0), (0x32, version))), major)
        self.assertRaisesRegex(SystemExit, "which macOS", oldest_macos, mach_o((0x19, 0)))
