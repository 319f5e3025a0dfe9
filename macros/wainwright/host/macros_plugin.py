"""Reports the options that the macros plugin refuses."""

import re
import traceback

from wainwright.book.problems import Place, Problems


def report_faulty_option(error: Exception, config: Place, problems: Problems) -> bool:
    """False if the error did not arise while the plugin was reading its options."""
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    if ("mkdocs_macros.plugin", "on_config") not in (
        (f.f_globals.get("__name__"), f.f_code.co_name) for f in frames
    ):
        return False
    # Its advice to install a missing module by name could fetch a stranger's package.
    cause = re.sub(r"(?s)^MACROS ERROR: |\. Please install.*", "", str(error))
    value = re.search("'(.+?)'", cause)
    problems.add(config.at("plugins", "macros"), f"macros: {cause}", near=value[1] if value else "")
    return True
