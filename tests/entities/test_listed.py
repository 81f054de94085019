"""Finding listed names in each script."""

import pytest

from wordkin.entities.text.listed import NameList, one_spelling, report_absent_names
from wordkin.entities.text.tokens import Tokenizer
from wordkin.errors import WordkinError
from wordkin.formats.records import Document

CHINESE = "昨天王明在北京参加了会议。李华在上海参加了会议。\n今天张伟在南京参加了会议。"


@pytest.mark.parametrize(
    ("language", "names", "text", "found"),
    [
        (
            "fr",
            "Paris|Paris SG|N'Golo|Canal+",
            "Paris SG, paris, Parisien, N’Golo, Canal+ Paris",
            "Paris SG|N’Golo|Canal+|Paris",
        ),
        ("fr", "OM|Saint-Étienne|Ann Lee", "l'OM, anti-OM, Saint‑Étienne, Ann  Lee", "OM|OM|Saint‑Étienne|Ann Lee"),
        ("fr", "Ni\u0302mes", "à Nîmes", "Nîmes"),
        ("ru", "Орёл|Москва", "Орел, Москва\u0301, Москвариум", "Орел|Москва\u0301"),
        ("tr", "Ankara", "Ankara'da", "Ankara"),
        ("zh", "王明|李华|张伟|北京|上海|南京", CHINESE, "王明|北京|李华|上海|张伟|南京"),
        ("zh", "IBM|BM|北京", "他在ＩＢＭ工作" + "很久" * 2000 + "北京", "ＩＢＭ|北京"),
        ("ja", "田中|東京|パリ|タイ", "田中さんは東京からパリへ。パリーグとタイトル。", "田中|東京|パリ"),
        ("th", "กรุงเทพ|ลาว|ลย", "เขาไปกรุงเทพและลาวเลย", "กรุงเทพ|ลาว"),
        ("ko", "서울|김민수|삼성", "김민수는 서울에서도 삼성의 서울대학교 동서울", "김민수|서울|삼성"),
        ("ar", "مصر|أحمد|القاهرة", "ومصر بالقاهرة احمد مصرف مِصر", "مصر|القاهرة|احمد|مِصر"),
        ("he", "ירושלים|דן", "ובירושלים ירדן", "ירושלים"),
        ("hi", "राम|दिल्ली", "राम ने दिल्ली में रामायण पढ़ी", "राम|दिल्ली"),
        ("vi", "Hà Nội", "ở Hà Nội.", "Hà Nội"),
    ],
    ids=lambda value: value[:2].encode().hex(),
)
def test_names_are_found_at_the_word_boundaries_of_their_script(language, names, text, found):
    tokens = Tokenizer(language, names.split("|")).tokenize([Document("d", text)])
    assert tokens["name"].drop_nulls().to_list() == found.split("|")
    assert "".join("".join(tokens["text"]).split()) == "".join(text.split())
    assert set(map(one_spelling, found.split("|"))) <= set(map(one_spelling, names.split("|")))


def test_a_name_of_invisible_characters_is_never_found():
    assert list(NameList(["\u200d", ""]).find("a\u200d b")) == []


def test_absent_names_are_said_and_most_of_them_stop_the_run(caplog):
    report_absent_names(["Ann", "N'Golo", "Cy"], ["Ann", "N’Golo"], "names.csv")
    assert "warning: names.csv: listed names that never occur in the text: 1; they are 'Cy'." in caplog.text
    with pytest.raises(WordkinError, match=r"most of it would be lost \(1 kept\).*'Bob', 'Cy'.*gazetteer"):
        report_absent_names(["Ann", "Bob", "Cy"], ["Ann"], "names.csv")
    caplog.clear()
    report_absent_names(["Ann", "Bob", "Cy"], ["Ann"], "names.csv", gazetteer=True)
    assert "warning" not in caplog.text
