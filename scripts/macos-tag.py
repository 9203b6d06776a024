"""Prints the wheel platform tag of the oldest macOS that a binary runs on.

python scripts/macos-tag.py BINARY ARCHITECTURE
"""

import sys

from macholib.MachO import MachO  # type: ignore[import-not-found]


def oldest_macos(binary: str) -> tuple[int, int]:
    for load, command, _ in MachO(binary).headers[0].commands:
        match load.get_cmd_name():
            case "LC_BUILD_VERSION":
                return divmod(int(command.minos) >> 8, 256)
            case "LC_VERSION_MIN_MACOSX":
                return divmod(int(command.version) >> 8, 256)
    sys.exit(f"{binary} does not say which macOS it needs")


major, minor = oldest_macos(sys.argv[1])
# From macOS 11 on, installers know only whole versions.
if major >= 11 and minor > 0:
    major, minor = major + 1, 0
print(f"macosx_{major}_{minor}_{sys.argv[2]}")
