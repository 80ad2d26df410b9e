from nl2intent.cli.terminal import MAX_CELL_WIDTH, table, width


def test_a_table_lines_up_in_chinese():
    assert table([("城市", "销售额"), ("乌鲁木齐", "5"), ("Xi'an", "1,200")], right=[1]).splitlines() == [
        "城市      销售额",
        "--------  ------",
        "乌鲁木齐       5",
        "Xi'an      1,200",
    ]


def test_width_counts_the_terminal_s_columns():
    assert [width(text) for text in ("ab", "华东", "Ａ，", "e\u0301")] == [2, 4, 4, 1]


def test_a_cell_stays_on_its_line_and_cannot_drive_the_terminal():
    lines = table([("名",), ("a\r\nb\x1b[2J",), ("长" * 500,)]).splitlines()
    assert len(lines) == 4
    assert "\x1b" not in lines[2]
    assert lines[3].endswith("...")
    assert width(lines[3]) <= MAX_CELL_WIDTH
