#!/usr/bin/env bash
# Checks the Python package: its linter, its types, and its tests, which run LangChain, LangGraph,
# the OpenAI Agents SDK, Pydantic AI and Google ADK with scripted models against a delx binary.
# It installs them, pinned, under target/, and needs Python 3.11. Further arguments go to pytest.
#
#   scripts/frameworks-python.sh target/release/delx
set -euo pipefail
delx=$(realpath "$1")
cd "$(dirname "$0")/.."
tools=$PWD/target/frameworks-python
package=clients/python

[ -d "$tools" ] || python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check --no-compile \
  --requirement $package/tests/requirements.txt ./$package

"$tools/bin/ruff" check --no-cache $package
"$tools/bin/ruff" format --check --no-cache $package
"$tools/bin/mypy" --strict --cache-dir "$tools/mypy" $package/src
scripts/with-server.sh "$delx" "$tools/bin/pytest" --quiet -p no:cacheprovider $package "${@:2}"
