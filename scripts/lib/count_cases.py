"""Prints 'N passed, N failed, N skipped' for the cases in Meson's testlog.json files.

Meson's own summary counts programs. Most of ours hold many cases, which they report as TAP.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(not )?ok\b(.*# SKIP)?", re.MULTILINE | re.IGNORECASE)
OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def cases_of(result: str, output: str) -> Counter[str]:
    cases = Counter(
        "skipped" if skip else "failed" if failed else "passed"
        for failed, skip in TAP_CASE.findall(output)
    )
    # A program that reports no cases is one case. So is a crash between two of them.
    outcome = OUTCOMES.get(result, "failed")
    if not cases or (outcome == "failed" and not cases["failed"]):
        cases[outcome] += 1
    return cases


def main() -> int:
    total: Counter[str] = Counter()
    for path in map(Path, sys.argv[1:]):
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        for program in map(json.loads, lines):
            total += cases_of(program["result"], program.get("stdout") or "")
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")
    return 1 if total["failed"] or not total else 0


if __name__ == "__main__":
    sys.exit(main())
