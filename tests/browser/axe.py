"""What axe-core finds wrong with a page, for someone with a screen reader, a keyboard or weak eyes."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# Contrast is judged by the colours of the moment, so whatever is fading in is brought to its end first.
RUN = """async () => {
    for (const motion of document.getAnimations())
        if (motion.effect.getComputedTiming().endTime !== Infinity) motion.finish();
    return (await axe.run({ resultTypes: ["violations"] })).violations;
}"""


def serious_faults(page):
    """A line for each element with a serious or critical fault: the rule, the element and why."""
    if not page.evaluate("'axe' in window"):
        # The room's policy forbids a script tag.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    return [
        f"{fault['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for fault in page.evaluate(RUN)
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
