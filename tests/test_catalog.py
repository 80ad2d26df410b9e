import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from nl2intent.catalog import Catalog
from nl2intent.errors import DictionaryError, Nl2IntentError
from nl2intent.parser import Parser
from tests.dialog.subjects import SHOP, TODAY, filters, metrics, subject_with

FARM = subject_with("farm", "农场", crop="收成", cost="生产成本")
MINE = subject_with("mine", "矿山", ore="矿石产量", cost="生产成本", sold="矿石销售额")
PORT = subject_with("port", "港口", cargo="吞吐量")
ALL = [FARM, MINE, PORT, SHOP]


def write(path, dictionary):
    path.write_text(yaml.safe_dump(dictionary, allow_unicode=True), "utf-8")
    return path


@pytest.fixture
def folder(tmp_path):
    for dictionary in ALL:
        write(tmp_path / f"{dictionary['id']}.yaml", dictionary)
    return tmp_path


def loaded(catalog):
    return {info.id for info in catalog.subjects() if info.loaded}


def subjects_of(catalog, *questions):
    return [result.intent and result.intent.subject for result in catalog.parse_many(questions, today=TODAY)]


def test_subjects_load_when_asked_about_and_the_least_recently_used_leave(folder):
    catalog = Catalog(folder, max_subjects=2)
    assert loaded(catalog) == set()
    assert subjects_of(catalog, "今年收成", "今年吞吐量", "去年收成", "今年毛利") == ["farm", "port", "farm", "shop"]
    assert loaded(catalog) == {"farm", "shop"}
    stats = catalog.stats()
    assert (stats.subjects, stats.hits, stats.misses, stats.loads, stats.evictions) == (4, 1, 3, 3, 1)


def test_preloaded_subjects_stay(folder):
    catalog = Catalog(folder, preload=["farm"], max_subjects=1)
    subjects_of(catalog, "今年吞吐量", "今年毛利")
    assert loaded(catalog) == {"farm", "shop"}


def test_the_size_is_bounded_and_counts_what_prepare_adds():
    def prepare(subject):
        return subject.with_values({"city": [f"城{n}" for n in range(100)]}) if subject.id == "shop" else subject

    catalog = Catalog(ALL, max_size=100, prepare=prepare)
    subjects_of(catalog, "今年收成", "今年吞吐量")
    assert loaded(catalog) == {"farm", "port"}
    assert filters(catalog.parse("城42的毛利").intent) == {"city": ("城42",)}
    assert loaded(catalog) == {"shop"}


@pytest.mark.parametrize("resident", ["farm", "mine", "port", "shop"])
@pytest.mark.parametrize(
    "question", ["今年矿石销售额", "今年销售额", "今年生产成本", "矿山的生产成本", "今年生产成夲", "今年吞土量", "你好"]
)
def test_what_is_loaded_never_changes_the_answer(resident, question):
    expected = Parser(ALL).parse(question, today=TODAY)
    result = Catalog(ALL, preload=resident).parse(question, today=TODAY)
    assert (result.status, result.intent, result.options) == (expected.status, expected.intent, expected.options)


def test_a_subject_that_fails_to_load_is_not_answered_from_another():
    def prepare(subject):
        if subject.id == "mine":
            raise Nl2IntentError("the database is down")
        return subject

    catalog = Catalog(ALL, preload="farm", prepare=prepare)
    result = catalog.parse("今年生产成本")
    assert (result.status, result.message) == ("error", "the database is down")
    assert subjects_of(catalog, "今年收成") == ["farm"]
    assert catalog.stats().failures == 1


def test_a_tie_between_more_subjects_than_fit_asks():
    catalog = Catalog(ALL, max_subjects=1)
    session = catalog.session()
    asked = session.ask("今年生产成本", today=TODAY)
    assert (asked.status, [option.label for option in asked.options]) == ("clarify", ["农场", "矿山"])
    assert session.ask("矿山").intent.subject == "mine"
    assert loaded(catalog) == {"mine"}


def test_a_follow_up_brings_its_subject_back():
    catalog = Catalog(ALL, max_subjects=1)
    session = catalog.session()
    session.ask("杭州毛利", today=TODAY)
    subjects_of(catalog, "今年收成")
    assert loaded(catalog) == {"farm"}
    assert metrics(catalog.session(session_id=session.session_id).ask("去年呢", today=TODAY).intent) == ["profit"]


def test_dsl_loads_its_subject():
    assert Catalog(ALL, preload="farm").parse_dsl({"metrics": ["吞吐量"]}).intent.subject == "port"


def test_only_a_reload_reads_the_file_again(folder):
    catalog = Catalog(folder)
    write(folder / "port.yaml", subject_with("port", "港口", cargo="吞吐量", ships="靠泊艘次"))
    assert subjects_of(catalog, "今年吞吐量", "今年靠泊艘次") == ["port", None]
    before = catalog.parser()
    assert catalog.reload("port") == ["port"]
    assert subjects_of(catalog, "今年靠泊艘次") == ["port"]
    assert "ships" not in before.subject("port").metrics


@pytest.mark.parametrize("bad", ["tables: [", "id: port\nname: 港口", yaml.safe_dump(PORT | {"id": "dock"})])
def test_a_bad_dictionary_leaves_every_old_one_serving(folder, bad):
    catalog = Catalog(folder, preload=["farm", "port"])
    write(folder / "farm.yaml", subject_with("farm", "农场", eggs="产蛋量"))
    (folder / "port.yaml").write_text(bad, "utf-8")
    with pytest.raises(DictionaryError, match=r"port\.yaml"):
        catalog.reload()
    catalog.unload("port")
    assert subjects_of(catalog, "今年收成", "今年吞吐量") == ["farm", "port"]


def test_reloading_and_eviction_under_traffic(folder):
    catalog = Catalog(folder, max_subjects=1)
    done = threading.Event()

    def keep_asking(question):
        seen = set()
        while not (done.wait(0.001) and seen):
            seen.add(tuple(metrics(catalog.parse(question, today=TODAY).intent)))
        return seen

    with ThreadPoolExecutor(3) as threads:
        seen = threads.map(keep_asking, ["今年吞吐量", "今年收成", "今年毛利"])
        try:
            for turn in range(20):
                write(folder / "port.yaml", subject_with("port", "港口", **{f"cargo{turn % 2}": "吞吐量"}))
                catalog.reload("port")
        finally:
            done.set()
        port, farm, shop = seen
    assert port <= {("cargo",), ("cargo0",), ("cargo1",)}
    assert (farm, shop) == ({("crop",)}, {("profit",)})


def test_a_slow_load_holds_up_no_question_about_a_loaded_subject():
    loading, release = threading.Event(), threading.Event()

    def prepare(subject):
        if subject.id == "port":
            loading.set()
            assert release.wait(30)
        return subject

    catalog = Catalog(ALL, preload="shop", prepare=prepare)
    with ThreadPoolExecutor(1) as threads:
        slow = threads.submit(subjects_of, catalog, "今年吞吐量")
        assert loading.wait(30)
        assert subjects_of(catalog, "今年毛利") == ["shop"]
        release.set()
        assert slow.result() == ["port"]


def test_loading_and_unloading():
    catalog = Catalog()
    assert catalog.parse("今年收成").status == "error"
    assert catalog.load(FARM) + catalog.preload(PORT) == ["farm", "port"]
    catalog.unload("port")
    assert [(info.id, info.loaded, info.preloaded) for info in catalog.subjects()] == [
        ("farm", True, False),
        ("port", False, False),
    ]
    assert subjects_of(catalog, "今年吞吐量") == ["port"]
    catalog.unload("port", forget=True)
    assert subjects_of(catalog, "今年吞吐量") == [None]


def test_faults_are_named():
    with pytest.raises(DictionaryError, match="two dictionaries have the id 'farm'"):
        Catalog([FARM, FARM])
    with pytest.raises(DictionaryError, match="did you mean 'farm'"):
        Catalog(ALL).reload("fram")
    assert [result.status for result in Catalog(ALL).parse_many([None, "", "今年收成"])] == ["error", "error", "ok"]
