import logging

from bot.logs import log_handler


def test_neither_the_bots_token_nor_an_interactions_reaches_the_log():
    error = OSError("Bot very.secret at /api/v10/webhooks/123/aW50-x.y/messages/@original")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    line = log_handler("very.secret").format(record)
    assert line.endswith("Bot <token> at /api/v10/webhooks/123/<token>/messages/@original")
