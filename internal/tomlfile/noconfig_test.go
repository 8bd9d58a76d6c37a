package tomlfile

import _ "s7tui/internal/tomlfile/noconfig"
