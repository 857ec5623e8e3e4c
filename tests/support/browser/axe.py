"""Finds what axe-core has against a page."""

from tests.support.processes import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# axe-core would not judge the contrast of an unpainted page.
VIOLATIONS = """async () => {
    unpainted.disabled = true;
    const {violations} = await axe.run({resultTypes: ["violations"]});
    unpainted.disabled = false;
    return violations.flatMap(
        ({id, nodes}) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
