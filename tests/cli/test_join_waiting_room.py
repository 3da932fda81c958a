from concurrent.futures import ThreadPoolExecutor

from clients import ADA, OPEN, Client, play_to
from servers import Server, until

BOT = """
class Mine:
    def __init__(self, seed):
        pass
    def choose(self, view):
        assert list(view.components["house_rules"]) == ["ten_rounds"]
        return view.legal_moves()[-1]
"""
OPTIONS = {"module": 2, "hints": False, "pace": {"kind": "tonight", "minutes": None}}


def test_a_bot_follows_the_hosts_changes_and_agrees_to_abandon(karczma, tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    with ThreadPoolExecutor() as threads, Server(f"sqlite:///{tmp_path}/db") as server:
        ada = Client.host(server, ADA, OPEN, OPEN)
        link = f"{server.url}/#/join/{ada.id}/{ada.invite}"
        joining = threads.submit(karczma, "join", link, "--bot=mine.py")
        until(lambda: ada.get("_").json()["players"][1]["connected"])
        ada.command("options", **OPTIONS, house_rules=["ten_rounds"])
        ada.command("remove_seat", seat=2)
        play_to([ada], "planning")
        ada.post("/abandon", agree=True)
        ran = joining.result()
    assert (ran.returncode, "The game was abandoned" in ran.stdout) == (0, True), ran.stderr
