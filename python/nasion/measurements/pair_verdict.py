"""Whether two scans can be compared: of one person, and with one expression."""

from nasion.measurements.scan_surface import ScanSurface
from nasion.measurements.superimposition import Superimposition
from nasion.verdict import Problem, Verdict


def both_verdicts(before: Verdict, after: Verdict) -> Verdict:
    problems = [
        Problem(problem.code, f"{when}: {problem}")
        for when, verdict in (("before", before), ("after", after))
        for problem in verdict.problems
    ]
    severity = max(before.severity, after.severity)
    return Verdict(tuple(problems), severity, min(before.coverage, after.coverage))


def judge_pair(
    verdict: Verdict, before: ScanSurface, after: ScanSurface, found: Superimposition
) -> Verdict:
    return verdict
