"""Okabe and Ito's colours, which colour-blind readers can tell apart. Shapes extend them."""

BLUE, ORANGE, GREEN, VERMILION, PURPLE, SKY = "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9"
INK, MUTED, GREY, RULE = "#1c2430", "#596575", "#aab2bd", "#e3e7ec"

COLOURS = (BLUE, ORANGE, GREEN, VERMILION, PURPLE, SKY, INK)
# Polygons of about equal area, with y upwards. The first, with no corners, is a circle.
SHAPES = (
    (),
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((-1.25, -0.9), (1.25, -0.9), (0, 1.3)),
    ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)),
)
# A colour and a shape for each group, the largest first. Further groups are grey circles.
MARKS = tuple((colour, shape) for shape in SHAPES for colour in COLOURS)
