from bot.ui.card import Card


def test_a_sent_file_gives_its_bytes_back_and_the_card_can_be_sent_again():
    card = Card()
    card.attach("log.txt", b"moves")
    [sent] = card.files()
    sent.close()
    [again] = card.files()
    assert (sent.fp.closed, again.fp.read()) == (True, b"moves")
