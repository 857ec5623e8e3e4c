"""Finds what axe-core has against a page."""

from tests.support.processes import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    ({id, nodes}) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
