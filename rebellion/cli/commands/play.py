"""`rebellion play`: starts the game in the TUI, in plain lines or in a browser."""

import contextlib
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rebellion.cli.common import NO_ROOM, at_a_terminal, drop_output, runtime_option, story_option
from rebellion.cli.output_files.checksums import is_own_text, sealed_text
from rebellion.cli.output_files.writing import Output, OutputError, force_option
from rebellion.desktop.lazy_session import LazySession
from rebellion.desktop.signals import StopSignalHandler
from rebellion.desktop.start_up import StartUp, campaign_cover
from rebellion.lobby.offers import Opening, offered
from rebellion.paths import CAMPAIGN
from rebellion.safe_text import without_controls
from rebellion.stored_json import StorageError

if TYPE_CHECKING:
    from rebellion.desktop.story_reload import StoryReloader
    from rebellion.session.session import Session


@click.command("play")
@story_option
@click.option("--hero", metavar="ID", help="Begin a new game as this hero at once.")
@click.option("--seed", type=click.IntRange(-(2**63), 2**63), metavar="N", help="Fix the dice of new games.")
@click.option("--plain", is_flag=True, help="Play a line at a time, for screen readers and scripts.")
@click.option("--web", is_flag=True, help="Play in a browser, as `publish` would show it.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="With --web, the port to serve on.")
@runtime_option
@click.option("--watch", is_flag=True, help="Reload the story whenever a file is saved. Implies --debug.")
@click.option("--debug", is_flag=True, help="F2 shows variables and hidden choices; F3 steps back.")
@click.option("--at", "scene", metavar="SCENE", help="Begin in this scene, as a player could have reached it.")
@click.option("--from", "walk", type=click.Path(exists=True, path_type=Path), help="Begin where a walkthrough ends.")
@click.option(
    "--load", "save", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Go on from a save's file."
)
@click.option("--record", type=click.Path(dir_okay=False, path_type=Path), help="Write the game as a walkthrough.")
@force_option
def command(
    story_path: Path | None,
    hero: str | None,
    seed: int | None,
    plain: bool,
    web: bool,
    port: int | None,
    runtime: Path | None,
    watch: bool,
    debug: bool,
    scene: str | None,
    walk: Path | None,
    save: Path | None,
    record: Path | None,
    force: bool,
    opening: Opening | None = None,
) -> None:
    """Play the game."""
    if walk and (scene or hero):
        raise click.UsageError("--from names its own hero and scene, so it cannot go with --hero or --at.")
    if save and (walk or scene or hero):
        raise click.UsageError("--load goes on with a saved game, so it cannot go with --hero, --at or --from.")
    if web and (plain or record):
        raise click.UsageError("--plain and --record are for the terminal, so they cannot go with --web.")
    if not web and (port is not None or runtime):
        raise click.UsageError("--port and --runtime go with --web.")
    if web:
        from rebellion.cli.start_options import Start
        from rebellion.cli.web_play import play_on_the_web

        start, debug = Start(hero, scene, walk, save), debug or bool(scene)
        play_on_the_web(story_path, start, seed=seed, watch=watch, debug=debug, port=port, runtime=runtime)
        return
    recording = None
    if record:
        recording = Output(record, partial(is_own_text, "play"), force, story_path, makes_folders=True)
        recording.check()
    if not plain and not at_a_terminal():
        click.echo("This is not a terminal, so the game is played a line at a time, as with --plain.", err=True)
        plain = True
    lazy = LazySession(story_path, seed)
    start_up = StartUp(story_path or CAMPAIGN)
    try:
        if story_path or hero or scene or walk or save or plain:
            from rebellion.cli.start_options import Start, begin

            session = lazy.open()
            if plain or scene or walk or save:
                # What follows makes garbage.
                start_up.finish()
            begin(session, Start(hero, scene, walk, save))
            if opening == Opening("arcade") and "arcade" not in offered(session):
                raise click.ClickException("This story has no fights, so it has no arcade.")
        code = _plain(lazy, watch, opening) if plain else _screens(lazy, start_up, watch, debug or bool(scene), opening)
    except BrokenPipeError:
        # Whoever was reading has gone.
        drop_output()
        code = 0
    except click.ClickException:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno in NO_ROOM:
            raise
        lazy.close()
        _last_words(_explained(lazy.session, error))
        code = 1
    finally:
        start_up.finish()
        lazy.close()
    if lazy.session:
        code = _record(lazy.session, recording) or code
        _last_words(*lazy.session.output.notices)
    sys.exit(code)


def _plain(lazy: LazySession, watch: bool, opening: Opening | None) -> int:
    from rebellion.frontends.plain.console import Quit, tolerate_any_text
    from rebellion.frontends.plain.loop import play_plain
    from rebellion.frontends.plain.pages import visit

    def stop() -> None:
        raise Quit

    tolerate_any_text()
    stopper = StopSignalHandler(stop, lazy.close)
    with contextlib.suppress(Quit):
        if opening:
            visit(lazy.open(), opening)
        else:
            play_plain(lazy.open(), _reloader(lazy, watch))
    return stopper.exit_code


def _screens(lazy: LazySession, start_up: StartUp, watch: bool, debug: bool, opening: Opening | None) -> int:
    from rebellion.frontends.tui.app import RebellionApp

    story = lazy.session.play.shown.story if lazy.session else None
    about, folder = (story.about, story.folder) if story else (campaign_cover(), CAMPAIGN)
    app = RebellionApp(
        about,
        folder,
        lazy.open,
        theme=lazy.settings.theme,
        reloader=_reloader(lazy, watch),
        debugging=debug,
        started=start_up.finish,
        opening=opening,
    )
    stopper = StopSignalHandler(app.stop_soon, lazy.close)
    app.run()
    if app.failure and not stopper.exit_code:
        raise app.failure
    return stopper.exit_code


def _reloader(lazy: LazySession, watch: bool) -> "StoryReloader | None":
    if not watch:
        return None
    from rebellion.desktop.story_reload import StoryReloader

    return StoryReloader(lazy.story_path or CAMPAIGN)


def _explained(session: "Session | None", error: Exception) -> str:
    from rebellion.desktop import crash_report
    from rebellion.engine import EndlessJumps
    from rebellion.loader import StoryError

    return (
        str(error)
        if isinstance(error, StoryError | EndlessJumps)
        else crash_report.report(session.play if session else None, error)
    )


def _record(session: "Session", recording: Output | None) -> int:
    if recording and session.play.game:
        from rebellion.desktop.crash_report import walkthrough_text
        from rebellion.walkthrough import SUFFIX

        try:
            recording.write_or_rescue(sealed_text("play", walkthrough_text(session.play)), SUFFIX)
        except StorageError as error:
            _last_words(f"{recording.path} is not written: {error}")
            return 1
        except OutputError as error:
            _last_words(error.message)
            return error.exit_code
        _last_words(f"The game is recorded in {recording.path}.")
    return 0


def _last_words(*messages: str) -> None:
    # The terminal may have gone.
    with contextlib.suppress(OSError):
        for message in messages:
            click.echo(without_controls(message), err=True)
