"""Draws speeds as a bar chart in SVG, which reads on a light or a dark page."""

from collections.abc import Mapping
from html import escape

from bench.measure import Samples

WIDTH = 800
LABEL_WIDTH = 310
BAR_WIDTH = 400
TOP = 44
ROW_HEIGHT = 30
STYLE = """
text { font: 14px system-ui, sans-serif; fill: #1f2328 }
.page { fill: #fff } .ours { fill: #2f8f5b } .peer { fill: #8c959f } line { stroke: #1f2328 }
@media (prefers-color-scheme: dark) { text { fill: #e6edf3 } line { stroke: #e6edf3 } .page { fill: #0d1117 } }
"""


def bar(name: str, speed: Samples, middle: int, scale: float) -> str:
    slowest, fastest = (LABEL_WIDTH + scale * end(speed.values) for end in (min, max))
    return (
        f'<text x="{LABEL_WIDTH - 10}" y="{middle + 5}" text-anchor="end">{escape(name)}</text>'
        f'<rect class="{"ours" if name.startswith("Oksa") else "peer"}" x="{LABEL_WIDTH}" y="{middle - 10}" '
        f'width="{scale * speed.median:.1f}" height="20" rx="2"/>'
        f'<line x1="{slowest:.1f}" x2="{fastest:.1f}" y1="{middle}" y2="{middle}"/>'
        f'<text x="{fastest + 8:.1f}" y="{middle + 5}">{speed.show()}</text>\n'
    )


def bar_chart(title: str, speeds: Mapping[str, Samples]) -> str:
    height = TOP + ROW_HEIGHT * len(speeds) + 10
    scale = BAR_WIDTH / max(max(speed.values) for speed in speeds.values())
    ranked = sorted(speeds, key=lambda name: -speeds[name].median)
    bars = (bar(name, speeds[name], TOP + ROW_HEIGHT * row + ROW_HEIGHT // 2, scale) for row, name in enumerate(ranked))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" viewBox="0 0 {WIDTH} {height}" role="img">\n'
        f"<title>{escape(title)}</title>\n<style>{STYLE}</style>\n"
        f'<rect class="page" width="{WIDTH}" height="{height}" rx="6"/>\n'
        f'<text x="{WIDTH // 2}" y="26" text-anchor="middle" style="font-weight: 600">{escape(title)}</text>\n'
        f"{''.join(bars)}</svg>\n"
    )
