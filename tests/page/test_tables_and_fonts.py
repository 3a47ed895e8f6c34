import pytest
from playwright.sync_api import expect

from tests.support import Cell

TABLE = "import numpy as np\nfrom arac.show import table\n"
PLOT = "import matplotlib.pyplot as plt\n"
# The right edge of each "|" in an element.
BARS = """(element) => {
  const [walker, edges] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode())
    for (const { index } of walker.currentNode.data.matchAll(/\\|/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      edges.push(range.getBoundingClientRect().right);
    }
  return edges;
}"""


@pytest.fixture
def cell(sandbox):
    return Cell(sandbox, "one")


@pytest.mark.parametrize(
    "source, cells, said",
    [
        ("table(np.zeros((200, 2000)), range(2000))", 200 * 50, "first 50 columns"),
        ("table(np.zeros((300, 2)), 'ab')", 200 * 2, "first 200 rows"),
        ("table([['x' * 10**7]], ['y' * 10**7])", 1, "cut at 500 characters"),
        ("table([['x' * 500] * 10] * 200, range(10))", 19 * 10, "output"),
        ("t = table([[''] * 50] * 199, range(50))\nfor _ in range(1000): display(t)", 2 * 199 * 50, "output"),
        ("t = table([[1]] * 199, 'a')\nfor _ in range(1000): display(t)", 10 * 199, "output"),
    ],
)
def test_tables_keep_within_the_output_limit_and_say_what_was_cut(cell, source, cells, said):
    assert len(cell.run(TABLE + source)) < 130_000
    assert cell.output.locator("tbody td").count() == cells
    expect(cell.output.locator(".notice")).to_contain_text(said)


def test_a_printed_table_lines_up_on_the_screen(cell):
    names = [
        "TP53",
        "유전자",
        "아주 긴 한글 유전자 이름",
        "遺傳子",
        "5 ㎍",
        "α ≥ β",
        "\u1112\u1161\u11ab",
        "a\nb",
    ]
    cell.run(f"{TABLE}print(table([(name, 0.5, '|') for name in {names!a}], ['이름', '상호정보량', '|']))")
    cell.page.evaluate("document.fonts.ready")
    edges = cell.output.locator("pre").evaluate(BARS)
    assert len(edges) == len(names) + 1
    assert max(edges) - min(edges) < 1


def test_a_figure_holds_hanja_units_and_decomposed_hangul(cell):
    source = """
        import unicodedata
        plt.bar([unicodedata.normalize("NFD", "한글"), "㎍/㎖", "㈜ ⑫ ⓐ"], [-1, 2, 3], label="遺傳子 똠")
        plt.title("遺傳子 발현 $x^2$")
        plt.xlabel(r"농도 $C_{㎍}$")
        plt.legend()
    """
    assert cell.run(PLOT + source.replace("\n        ", "\n")) == ""
    expect(cell.output.locator("img")).to_have_count(1)


@pytest.mark.parametrize(
    "setting",
    [
        'plt.rcParams["font.family"] = "Malgun Gothic"',
        'plt.rc("font", family="AppleGothic")',
        'plt.rc("font", **{"family": "sans-serif", "sans-serif": ["NanumGothic"]})',
        'plt.xlabel("가로", fontname="NanumGothic", weight="bold")',
    ],
)
def test_the_usual_korean_font_settings_work_here_and_in_the_next_cell(cell, setting):
    draw = "plt.plot([-1, 2], label='범례 ⊥ ★')\nplt.title('제목', wrap=True)\nplt.legend()"
    assert cell.run(f"{PLOT}{setting}\n{draw}") == ""
    assert Cell(cell.page, "two").run(draw) == ""


def test_any_other_missing_font_is_mentioned_once(cell):
    draw = "plt.plot([1, 2], label='선')\nplt.legend()"
    said = cell.run(f"{PLOT}plt.rc('font', family='Comic Sans MS')\n{draw}")
    assert (
        said
        == "The font Comic Sans MS is not available here, so another is used. Korean needs no font setting."
    )
    assert Cell(cell.page, "two").run(draw) == ""
