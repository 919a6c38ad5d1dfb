"""Numbers and characters that a database cannot take."""

from tests.support.client import text_of
from tests.support.night import Night

HUGE = "9" * 30


def test_a_page_past_the_end_is_not_found(visitor, club):
    for url in ("/deleted", f"{club.url}/results", f"{club.url}/record"):
        assert visitor.get(f"{url}?page={HUGE}").status_code == 404
        assert visitor.get(f"{url}?page=-{HUGE}").status_code == 200


def test_the_pager_keeps_the_filters(app, visitor, club):
    with app.app_context():
        for score in range(31):
            club.play("Aces", "Kings", (500, score))
    url = f"{club.url}/results?team={club.ids['Aces']}"
    assert f'href="{url}&amp;page=2"' in visitor.get(url).text
    assert "Aces Won 500 Kings 0 Newer Page 2 of 2" in text_of(visitor.get(f"{url}&page=2"))


def test_no_address_takes_a_huge_number(app):
    addresses, tried = app.url_map.bind(""), 0
    for rule in app.url_map.iter_rules():
        if "<int:number>" in rule.rule:
            method = min(rule.methods)
            url = addresses.build(rule.endpoint, dict.fromkeys(rule.arguments, "7"), method)
            assert addresses.test(url, method)
            assert not addresses.test(url.replace("7", HUGE), method), url
            tried += 1
    assert tried >= 5


def test_a_nul_in_a_field_is_refused_and_the_rest_is_kept(visitor, club):
    night = Night.of(visitor, "swiss", 2, club)
    sheet = "Home,Away,Home,Away\nAces,Kings,500,100"
    assert visitor.post("/import", {"into": "a\0", "pasted": sheet}).status_code in (404, 422)
    count = f"/fixtures/{night.now.matchups[0].row.id}/count"
    assert "cannot count" in night.post(count, game="a\0")
    page = visitor.post(f"{club.url}/names", {"name": "A\0", "season1": "Spring"})
    assert (page.status_code, 'value="Spring"' in page.text) == (422, True)
