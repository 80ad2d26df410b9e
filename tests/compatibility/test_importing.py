import gc

import pytest

import nl2intent


@pytest.mark.parametrize("collecting", [True, False])
def test_loading_a_name_leaves_garbage_collection_as_it_was(collecting):
    (gc.enable if collecting else gc.disable)()
    try:
        nl2intent.__getattr__("Parser")
        assert gc.isenabled() is collecting
    finally:
        gc.enable()
