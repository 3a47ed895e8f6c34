import io
import subprocess
import sys
from itertools import combinations

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

from arac import TFS, load_expr, true_edges
from arac._support.messages import AracError, AracWarning
from arac.show import COLORS, draw_network, network_layout, table, use_style


@pytest.fixture(autouse=True)
def styled():
    with matplotlib.rc_context():
        plt.switch_backend("agg")
        use_style()
        yield
    plt.close("all")


def test_a_table_lines_up_in_korean():
    lines = str(table([("가나", 0.5, 3), ("abc", 12.0, None)], ["유전자", "MI", "n"])).split("\n")
    assert lines == ["유전자      MI  n", "------  ------  -", "가나     0.500  3", "abc     12.000"]


def test_a_table_gives_the_page_formatted_text_and_jupyter_escaped_html():
    bundle = table(
        [("<b>", np.float64(0.25), np.True_)], ["a", "<i>", "c"], {"<i>": ".0%"}
    )._repr_mimebundle_()
    page = bundle["application/vnd.dataresource+json"]
    assert page["data"] == [["<b>", "25%", "True"]]
    assert [field["type"] for field in page["schema"]["fields"]] == ["string", "number", "string"]
    assert "&lt;b&gt;" in bundle["text/html"]
    assert "<i>" not in bundle["text/html"]


def test_a_ragged_table_names_its_row():
    with pytest.raises(AracError, match="row 2"):
        table([(1, 2), (3,)], ["a", "b"])


def test_the_style_cycles_through_the_named_colours_and_can_be_set_twice():
    before = dict(plt.rcParams)
    use_style()
    assert dict(plt.rcParams) == before
    roles = ["main", "accent", "second", "third", "wrong", "muted"]
    assert plt.rcParams["axes.prop_cycle"].by_key()["color"] == [COLORS[role] for role in roles]


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("kind", ["png", "svg"])
def test_hangul_has_glyphs_in_every_kind_of_text(kind, caplog):
    figure, ax = plt.subplots(layout="tight")
    ax.bar(["뷁", "ㄱ"], [-1, 2], label="범례 α ≥ ⊥")
    ax.set(title=r"정보량 $\log_2 p$", xlabel=r"$n_{표본}$ $\mathrm{칸}$")
    ax.set_ylabel("굵게", weight="bold", family="monospace")
    ax.legend()
    figure.savefig(io.BytesIO(), format=kind)
    assert [record.message for record in caplog.records if record.levelname == "WARNING"] == []


@pytest.mark.native
def test_the_hangul_font_is_opened_only_for_hangul():
    code = """
import io, matplotlib.pyplot as plt, matplotlib.ft2font as ft, arac.show
opened, FT2Font = [], ft.FT2Font
ft.FT2Font = lambda path, *args, **kwargs: opened.append(str(path)) or FT2Font(path, *args, **kwargs)
plt.switch_backend("agg")
arac.show.use_style()
for title in ("bits $x^2$", "\\ube44\\ud2b8"):
    plt.title(title)
    plt.savefig(io.BytesIO())
    print(any("Hangul" in path for path in opened))
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["False", "True"]


def test_the_layout_ignores_order_and_direction():
    edges = sorted(true_edges())
    assert network_layout(edges) == network_layout([edge[::-1] for edge in reversed(edges)])


def test_teaching_labels_do_not_collide_and_stay_readable_on_a_phone():
    positions = network_layout(true_edges(), load_expr("arac_expr.bin")[0])
    ax = draw_network(true_edges(), TFS, positions=positions)
    ax.figure.draw_without_rendering()
    boxes = [text.get_bbox_patch().get_window_extent() for text in ax.texts]
    assert len(boxes) == 36
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert ax.texts[0].get_fontsize() * 330 / (72 * ax.figure.get_figwidth()) > 8


def test_false_edges_are_dashed_and_regulators_get_no_arrow():
    ax = draw_network([("B", "A"), ("x", "A"), ("B", "x")], ["A", "B"], truth=[("A", "B"), ("A", "x")])
    lines = {links.get_label(): links for links in ax.collections}
    assert lines["_true"].arrows.tolist() == [False, True]
    assert lines["_true"].get_linestyle()[0][1] is None
    assert lines["_false"].get_linestyle()[0][1] is not None


def test_a_large_network_shows_its_strongest_part_and_says_so():
    mi = {(f"T{i % 5}", f"G{i}"): i for i in range(2000)}
    with pytest.warns(AracWarning, match="strongest 35 of its 2,000"):
        ax = draw_network(mi, [f"T{i}" for i in range(5)], strength=mi)
    assert {"G1999", "G1965", "35 / 2,000"} <= {text.get_text() for text in ax.texts}


@pytest.mark.parametrize("edges", [[], [("A", "$x^$")]])
def test_tiny_networks_are_drawn(edges):
    ax = draw_network(edges, ["A"])
    ax.figure.draw_without_rendering()
    assert len(ax.texts) == 2 * len(edges)
