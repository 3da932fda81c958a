import json

from clients import Client, step
from playwright.sync_api import expect


def play_together(people, done):
    while True:
        steps = [person.next_step(wait=False) for person in people]
        if done(steps):
            return
        for person, found in zip(people, steps, strict=True):
            if found and found["phase"] != "over":
                person.take(found)


def skip_to_the_last_round(people, server):
    """Programs play the rounds between, which is far quicker than clicks."""
    id_ = people[0].page.url.rpartition("/")[2]
    stored = [person.page.evaluate("localStorage['karczma.1.tokens']") for person in people]
    programs = [Client(server, id_, json.loads(tokens)[id_]) for tokens in stored]
    with people[0].away(), people[1].away():
        while (view := step(programs)["view"])["round"] < view["rounds"]:
            pass


def in_phase(phase):
    return lambda steps: steps[0] and steps[0]["phase"] == phase


def test_two_friends_and_a_spectator_through_a_disconnection_and_a_restart(visit, server):
    ada = visit()
    ada.set_up(2, "Ada", "open", "open")
    invite = ada.page.input_value(".link input")
    bob = visit(invite[invite.index("#") :], phone=True)
    bob.page.fill("[name=name]", "Bob")
    bob.check("join")
    bob.click("[type=submit]")
    expect(ada.page.locator(".lobby")).to_contain_text("Bob")
    ada.check("lobby")
    bob.check("lobby")
    ada.do("seat-bot")
    ada.choose("Potboy, level 1")
    watcher = visit(ada.page.url[ada.page.url.index("#") :])
    expect(ada.page).to_have_title("● Your move · The Taverns of Tiefenthal (unofficial edition)")
    expect(watcher.page.locator(".prompt")).to_contain_text("Waiting for Ada and Bob")

    ada.page.fill("[name=chat]", "<b>Cheers</b>")
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".chat")).to_contain_text("Ada: <b>Cheers</b>")
    expect(watcher.page.locator(".chat")).to_have_count(0)
    bob.click("[data-move=keep]")
    expect(ada.page.locator(".rival .status.done")).to_have_count(1)
    bob.do("orders")
    bob.click("[data-draft=faces]")
    bob.click("dialog [data-face='2']")
    bob.check("orders")
    bob.do("confirm-faces")
    expect(bob.page.locator("[data-draft=faces]")).to_have_attribute("aria-pressed", "true")
    bob.page.keyboard.press("Escape")

    play_together([ada], in_phase("planning"))
    expect(bob.page.locator(".table")).to_have_attribute("data-phase", "planning")
    bob.click("[data-space=barrel] .lit")
    expect(bob.page.locator(".placed .die")).to_have_count(1)
    bob.check("early")
    ada.check("online")

    bob.page.context.set_offline(True)
    expect(bob.page.locator(".offline")).to_be_visible()
    play_together([ada], lambda _: "Waiting for Bob" in ada.text(".prompt"))
    bob.page.context.set_offline(False)
    expect(bob.page.locator(".table")).to_have_attribute("data-early", "false")
    expect(bob.page.locator("[data-space=barrel] .placed .die")).to_have_count(1)

    server.kill()
    expect(bob.page.locator(".offline")).to_be_visible()
    bob.do("serve")
    expect(bob.page.locator(".toast")).to_contain_text("cannot be reached")
    expect(bob.page.locator(".table")).to_have_attribute("data-phase", "planning")
    server.start()
    expect(bob.page.locator(".offline")).to_have_count(0, timeout=30_000)

    bob.do("menu")
    bob.do("seat-link")
    link = bob.page.input_value(".link input")
    bob.page.close()
    bob = visit(link[link.index("#") :])
    bob.page.wait_for_selector(".table")
    skip_to_the_last_round([ada, bob], server)
    play_together([ada, bob], in_phase("over"))
    for other in (bob, watcher):
        expect(other.page.locator(".scores tbody")).to_have_text(
            ada.page.locator(".scores tbody").text_content()
        )
    ada.do("rematch")
    expect(bob.page.locator("[data-do=rematch]")).to_have_text("Join the rematch")
