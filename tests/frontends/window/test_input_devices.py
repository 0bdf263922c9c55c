import pygame
import pytest

from rebellion.frontends.window import screen
from rebellion.frontends.window.loop import Loop
from rebellion.games.runner import Runner, RunnerPhase
from rebellion.rules.game_options import GameOptions
from tests.support.runners import STEP, skirmish


@pytest.fixture
def loop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setattr(screen, "UNSEEN_DRIVERS", ())
    loop = Loop(Runner(skirmish(), GameOptions()))
    loop.frame(0)
    yield loop
    loop.screen.window.destroy()
    pygame.quit()


def send(loop, kind, **details):
    pygame.event.post(pygame.Event(kind, details))
    for _ in range(3):
        loop.frame(STEP)


def test_a_gamepad_plays_and_its_loss_pauses(loop):
    battle = loop.runner.state
    send(loop, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    assert battle.hero_shots and loop.runner.drawing().panel.slots[0].key == "B"
    send(loop, pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=-30000)
    assert battle.hero.vx < 0
    send(loop, pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=-3000)
    assert battle.hero.vx == 0
    send(loop, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y)
    send(loop, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert [hazard.kind for hazard in battle.hazards] == ["barricade"] and battle.rallied
    send(loop, pygame.CONTROLLERDEVICEREMOVED)
    assert loop.runner.phase is RunnerPhase.PAUSED


def test_losing_focus_pauses_and_lets_go_of_the_keys(loop):
    send(loop, pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0)
    send(loop, pygame.KEYDOWN, key=pygame.K_LEFT, scancode=pygame.KSCAN_LEFT, mod=0)
    send(loop, pygame.WINDOWFOCUSLOST)
    assert loop.runner.phase is RunnerPhase.PAUSED
    send(loop, pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=pygame.KSCAN_ESCAPE, mod=0)
    assert loop.runner.phase is RunnerPhase.PLAYING and loop.runner.state.hero.vx == 0


def test_keys_of_other_layouts_go_by_their_place(loop):
    send(loop, pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    send(loop, pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0)
    send(loop, pygame.KEYDOWN, key=ord("с"), scancode=pygame.KSCAN_C, mod=0)
    assert [hazard.kind for hazard in loop.runner.state.hazards] == ["barricade"] and loop.runner.state.rallied


def test_a_card_can_be_clicked(loop):
    send(loop, pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    (card,) = (area for area, control in loop.page.hotspots if control == "card3")
    times = loop.screen.window.size[0] // 480
    send(loop, pygame.MOUSEBUTTONDOWN, button=1, pos=(card.centerx * times, card.centery * times))
    assert [hazard.kind for hazard in loop.runner.state.hazards] == ["caltrops"]


def test_closing_the_window_ends_it_with_no_result(loop):
    send(loop, pygame.WINDOWCLOSE)
    assert loop.finished and loop.runner.result is None
