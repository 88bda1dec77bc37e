import pytest

from cli.main import main


@pytest.fixture
def wardrounds(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATA_DIR", "LOG_LEVEL", "COMPONENTS_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("cli.main.start_logging", lambda *_, **__: None)

    def run(line):
        """Return the output, or the message that it stopped with."""
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code or capsys.readouterr().out

    return run
