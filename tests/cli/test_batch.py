import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from nl2intent.cli.batch import CHUNK_LINES
from nl2intent.cli.workers import Job, in_order
from nl2intent.schema import load_subject

BATCH = "batch --dictionary shop.yaml --today 2025-08-20"
QUESTIONS = ["上个月杭州销售额", "各渠道的毛利", "火星的销售额"]
FIRST_WORKER_PRESSES_CTRL_C = """
import contextlib, os, signal, sys
if "--multiprocessing-fork" in sys.orig_argv:
    with contextlib.suppress(FileExistsError):
        os.mkdir("pressed")
        os.killpg(0, signal.SIGINT)
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def results(out):
    return [json.loads(line) for line in out.splitlines()]


def hear_ctrl_c():
    """A job in the background inherits Ctrl-C as ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def start(*more, **streams):
    command = [sys.executable, "-m", "nl2intent", *BATCH.split(), *more]
    return subprocess.Popen(command, stdout=PIPE, stderr=PIPE, start_new_session=True, **streams)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_as_people_save_them(cli, encoding, newline):
    Path("in.txt").write_text("\n".join(QUESTIONS), encoding, newline=newline)
    ran = cli(f"{BATCH} in.txt")
    assert [(r["question"], r["status"]) for r in results(ran.out)] == list(
        zip(QUESTIONS, ["ok", "ok", "unsupported"], strict=True)
    )
    assert (ran.code, ran.err) == (0, "3 lines: 2 ok, 1 unsupported\n")


def test_a_bad_line_spoils_no_other(cli):
    good = QUESTIONS[0].encode()
    bad = [b"", b"\xff\xfe\x00", good + b"\xff", ("销" * 2_000_000).encode()]
    Path("in.txt").write_bytes(b"".join(good + b"\n" + line + b"\n" for line in bad) + "毛利\u2028".encode())
    assert [r["status"] for r in results(cli(f"{BATCH} in.txt").out)] == ["ok", "error"] * len(bad) + ["ok"]


def test_workers_keep_the_order(cli):
    Path("in.txt").write_text("".join(f"销售额前{n + 1}的城市\n" for n in range(3 * CHUNK_LINES + 7)), "utf-8")
    ran = cli(f"{BATCH} in.txt --workers 2 -o out.jsonl --progress")
    assert ran.code == 0, ran.err
    assert f"/{3 * CHUNK_LINES + 7}" in ran.err
    assert Path("out.jsonl").read_text("utf-8") == cli(f"{BATCH} in.txt").out


def test_workers_read_only_a_little_ahead():
    chunks = iter([[QUESTIONS[0]]] * 1000)
    parsed = in_order(Job([load_subject("shop.yaml")], None, False), chunks, 2)
    assert next(parsed)[1] == {"ok": 1}
    parsed.close()
    assert len(list(chunks)) > 980


def test_a_pipe_is_answered_line_by_line():
    with start("--explain", stdin=PIPE) as process:
        for question in QUESTIONS[:2]:
            process.stdin.write(f"{question}\n".encode())
            process.stdin.flush()
            assert question[-2:] in json.loads(process.stdout.readline())["restatement"]
        process.stdin.close()
        assert process.wait() == 0


@posix_only
@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize(("how", "code"), [("reader leaves", 141), ("ctrl-c", 130)])
def test_it_stops_quietly(workers, how, code):
    Path("in.txt").write_text(f"{QUESTIONS[0]}\n" * 100_000, "utf-8")
    with start("in.txt", "--workers", workers, preexec_fn=hear_ctrl_c) as process:
        process.stdout.readline()
        if how == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", code)


@posix_only
def test_ctrl_c_is_quiet_while_a_worker_starts(monkeypatch):
    Path("in.txt").write_text(f"{QUESTIONS[0]}\n" * 100_000, "utf-8")
    Path("sitecustomize.py").write_text(FIRST_WORKER_PRESSES_CTRL_C)
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()), prepend=os.pathsep)
    with start("in.txt", "--workers", "2", preexec_fn=hear_ctrl_c) as process:
        assert (process.communicate()[1], process.returncode) == (b"", 130)
