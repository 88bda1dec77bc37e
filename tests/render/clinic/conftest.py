import pytest

from render import canvas


@pytest.fixture
def words_on(monkeypatch, nothing_reused):
    def read(picture):
        written = []
        write = canvas.Canvas.text

        def noted(self, text, *args, **named):
            written.append(text)
            return write(self, text, *args, **named)

        with monkeypatch.context() as patch:
            patch.setattr(canvas.Canvas, "text", noted)
            picture.draw()
        return written

    return read
