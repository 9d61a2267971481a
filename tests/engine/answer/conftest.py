import pytest


@pytest.fixture(scope="session")
def answers(judge, rule):
    """Checks a verdict and its rule, and that the printed reading gets the same verdict and prints the same."""

    def check(question, result, cited=None):
        ruled = rule(question)
        assert ruled.says(result, cited), ruled
        again = judge.ask(" ".join(ruled.answer.reading))
        assert (again.verdict, again.number) == (ruled.answer.verdict, ruled.answer.number), (
            ruled.answer.reading,
            again.summary,
        )
        assert again.reading[-1] == ruled.answer.reading[-1]

    return check
