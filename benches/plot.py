"""A bar chart as SVG."""

COLORS = ["#2f4b7c", "#3f8fc5", "#f0a32f"]
LEFT, BAR, WIDEST = 90, 15, 460


def bar_chart(title: str, groups: dict[str, dict[str, float]]) -> str:
    scale = WIDEST / max(value for bars in groups.values() for value in bars.values())
    parts, y = [], 44
    for group, bars in groups.items():
        parts.append(f'<text x="12" y="{y + BAR * len(bars) // 2 + 5}">{group}</text>')
        for color, (name, value) in zip(COLORS, bars.items(), strict=False):
            width = round(value * scale)
            parts.append(f'<rect x="{LEFT}" y="{y}" width="{width}" height="13" fill="{color}"/>')
            label = f"{value:.1f} {name}"
            parts.append(f'<text x="{LEFT + width + 6}" y="{y + 11}" font-size="11">{label}</text>')
            y += BAR
        y += 12
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="640" height="{y}" role="img"'
        f' font-family="sans-serif" font-size="13"><title>{title}</title>'
        f'<rect width="640" height="{y}" fill="#fff"/>'
        f'<text x="12" y="24" font-weight="bold">{title}</text>{"".join(parts)}</svg>\n'
    )
