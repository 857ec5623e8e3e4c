"""Biome keeps a room's code out of the table. It does not read JSDoc, so this checks the types."""

import re

from tests.support.processes import ROOT


def test_the_table_names_no_type_of_a_room():
    folders = ("ui/table", "ui/parts", "model/table")
    paths = [path for folder in folders for path in (ROOT / "client" / folder).glob("*.js")]
    assert paths
    room_type = re.compile(r'"\.[^"]*/(room|net)/')
    assert [path.name for path in paths if room_type.search(path.read_text())] == []
