from tests.support import ontogen, ontology_of


def test_each_topic_shows_its_weighted_words_beside_its_best_concepts(sample, tmp_path):
    sample.save(tmp_path / "o.ttl")
    lines = ontogen("topics", tmp_path / "o.ttl").stdout.splitlines()
    assert lines[0] == "topic 1: search, web (2 concepts)"
    assert lines[2].split() == ["search", "0.12000", "search", "engine"]
    assert lines[3].split() == ["web", "0.00005", "crawler"]
    assert lines[-1].split() == ["internet"]


def test_a_file_without_topics_is_said_to_have_none(tmp_path):
    ontology_of(["owl"]).save(tmp_path / "o.ttl")
    result = ontogen("topics", tmp_path / "o.ttl")
    assert (result.exit_code, "holds no topics" in result.stderr) == (1, True)
